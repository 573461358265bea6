/** The cost of a turn and its capture, in worlds of different sizes with rooms of the same size. */
import type { Game, Host } from '../src/engine/game.ts';
import { open } from '../src/engine/games/world/index.ts';
import type { Bench } from './benches.ts';

const THINGS_A_ROOM = 10;
const ROOMS_WALKED = 10;
const LAPS = 60;

export const world: Bench = {
  name: 'world',
  async run(): Promise<void> {
    console.log(`World stories: a turn with its capture, over ${LAPS} laps of ${ROOMS_WALKED} rooms`);
    // The first world only warms the compiler up.
    await measure(100);
    for (const things of [100, 1000, 10_000]) console.log(await measure(things));
  },
};

async function measure(things: number): Promise<string> {
  const bytes = new TextEncoder().encode(storyOf(things / THINGS_A_ROOM));
  const opening = performance.now();
  const game: Game = await open(bytes, { seed: 1, seedChosen: true, options: {} });
  const loadMs = performance.now() - opening;
  // A turn asks nothing of its host but to print.
  const host = { print: (): void => {} } as unknown as Host;
  const { signal } = new AbortController();
  await game.start(host);
  const times: number[] = [];
  for (const text of Array.from({ length: LAPS }, lap).flat()) {
    const start = performance.now();
    const { type } = await game.play({ type: 'line', text }, host, signal);
    game.capture();
    times.push(performance.now() - start);
    if (type !== 'turn') throw new Error(`“${text}” took no turn.`);
  }
  times.sort((one, other) => one - other);
  const at = (share: number): string => (times[Math.floor(times.length * share)] ?? 0).toFixed(3);
  const figures = `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
  return `  ${String(things).padStart(6)} things: ${figures}, state ${game.capture().length} bytes, load ${loadMs.toFixed(0)} ms`;
}

function lap(): string[] {
  const chores = ['take pebble', 'open chest', 'put pebble in chest', 'look', 'take it', 'drop pebble', 'close chest'];
  const steps = (direction: string): string[] => Array.from({ length: ROOMS_WALKED - 1 }, () => direction);
  return [...steps('east').flatMap((step) => [...chores, step]), ...steps('west')];
}

/** A corridor. Every room has a rule and conditional prose, and a timer runs throughout. */
function storyOf(rooms: number): string {
  const room = (index: number): string[] => [
    `  room${index}:`,
    `    description: The chest is {if chest${index}.open}open{else}shut{end}.`,
    `    exits: { east: room${(index + 1) % rooms}, west: room${(index + rooms - 1) % rooms} }`,
    '    things:',
    `      chest${index}: { name: chest, is: [container, openable, fixed] }`,
    `      pebble${index}: { name: pebble, after: { take: { if: ticks > 0, say: Got it. } } }`,
    ...Array.from({ length: THINGS_A_ROOM - 2 }, (_, other) => `      curio${index}_${other}:`),
  ];
  return [
    'title: Corridor',
    'variables: { ticks: 0 }',
    'timers: { clock: { every: 1, running: true, do: { set: { ticks: ticks + 1 } } } }',
    'rooms:',
    ...Array.from({ length: rooms }, (_, index) => room(index)).flat(),
  ].join('\n');
}
