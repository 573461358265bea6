import type { ExploredMap, MapWay } from '../map/protocol.ts';
import { type Reply, replyOf } from '../protocol.ts';
import type { Mapper } from './map.ts';
import type { Playthrough } from './playthrough.ts';
import { TRAVEL } from './travel-words.ts';

/** What each doubt about a step adds to its cost, in steps: so much longer a sure way may be, and still be taken. */
const Doubt = { presumed: 0.25, deed: 3, maze: 8, erratic: 8, perhapsShut: 20, dark: 1000 };
/** So many rooms of one name are a maze, where the way back is seldom the way in. */
const MAZE_SIZE = 3;

/** Walks to a room a move at a time, each of which can be taken back. It stops in the dark, at a choice, or if one goes astray. */
export async function walk(
  playthrough: Playthrough,
  mapper: Mapper,
  goal: string,
  signal: AbortSignal,
): Promise<Reply> {
  const map = await mapper.map();
  const nameOf = (room: string): string | undefined => map.rooms.find(({ id }) => id === room)?.name;
  const name = nameOf(goal) ?? 'there';
  const steps = bestWalk(map, goal);
  const reply = replyOf('refused');
  if (steps?.length === 0) return { ...reply, notice: 'You are there already.' };
  if (map.inTheDark) return { ...reply, notice: `It is too dark to find the way to ${name}.` };
  if (!steps) return { ...reply, notice: `You know no open way to ${name} from here.` };
  for (const { command, to } of steps) {
    const { prompt } = playthrough.view();
    if (prompt.type === 'choice')
      return { ...reply, notice: `The walk to ${name} stopped: there is a choice to make.` };
    if (signal.aborted || prompt.type !== 'line') return { ...reply, notice: `The walk to ${name} was interrupted.` };
    const { type, texts, rewound } = await playthrough.submit({ type: 'line', text: command, unlisted: true }, signal);
    reply.texts.push(...texts);
    reply.rewound ||= rewound;
    if (type === 'turn') reply.type = type;
    const { here, inTheDark, rooms } = await mapper.map();
    if (inTheDark && here !== goal) return { ...reply, notice: `The walk to ${name} stopped: it is dark here.` };
    // A room that was known only by its name gets its true id once the player stands in it.
    const isRenumbered = !rooms.some(({ id }) => id === to) && playthrough.view().place?.name === nameOf(to);
    if (here !== to && !isRenumbered) {
      return { ...reply, notice: `The walk to ${name} stopped: “${command}” did not lead where it was expected to.` };
    }
  }
  return reply;
}

/** The cheapest, by Dijkstra's method. */
export function bestWalk({ rooms, ways, presumed, here }: ExploredMap, goal: string): MapWay[] | undefined {
  const roomOf = new Map(rooms.map((room) => [room.id, room]));
  const isInMaze = (id: string): boolean =>
    rooms.filter(({ name }) => name === roomOf.get(id)?.name).length >= MAZE_SIZE;
  const costOf = (way: MapWay, isPresumed: boolean): number =>
    1 +
    (isPresumed ? (isInMaze(way.from) ? Doubt.maze : Doubt.presumed) : 0) +
    (way.direction || TRAVEL.test(way.command) ? 0 : Doubt.deed) +
    (way.erratic ? Doubt.erratic : 0) +
    (way.shut ? Doubt.perhapsShut : 0) +
    (roomOf.get(way.to)?.dark ? Doubt.dark : 0);
  const usable = [...ways, ...presumed]
    .map((way, index) => ({ way, cost: costOf(way, index >= ways.length) }))
    .filter(({ way }) => way.command !== '' && way.shut !== 'still');

  const reached = new Set<string | undefined>();
  const frontier = [{ room: here, cost: 0, path: [] as MapWay[] }];
  for (let next = frontier.pop(); next; next = frontier.sort((a, b) => b.cost - a.cost).pop()) {
    const { room, path } = next;
    if (room === goal) return path;
    if (reached.has(room)) continue;
    reached.add(room);
    for (const { way, cost } of usable) {
      if (way.from === room) frontier.push({ room: way.to, cost: next.cost + cost, path: [...path, way] });
    }
  }
  return undefined;
}
