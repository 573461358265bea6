import type { Reply } from '../protocol.ts';
import { route } from './map.ts';
import type { Playthrough } from './playthrough.ts';
import type { ExploredMap } from './protocol.ts';

/** Walks to a room a move at a time, each of which can be taken back, and stops if one goes astray. */
export async function walk(
  playthrough: Playthrough,
  map: ExploredMap,
  goal: string,
  signal: AbortSignal,
): Promise<Reply> {
  const name = map.rooms.find(({ id }) => id === goal)?.name ?? 'there';
  const steps = route(map, goal);
  const reply: Reply = { type: 'refused', texts: [], events: [] };
  if (!steps) return { ...reply, notice: `You know no way to ${name} from here.` };
  if (steps.length === 0) return { ...reply, notice: 'You are there already.' };
  for (const { command, to } of steps) {
    if (signal.aborted || playthrough.view().prompt.type !== 'line')
      return { ...reply, notice: `The walk to ${name} was interrupted.` };
    const { type, texts, rewound } = await playthrough.submit({ type: 'line', text: command, unlisted: true }, signal);
    reply.texts.push(...texts);
    reply.rewound ||= rewound;
    if (type === 'turn') reply.type = type;
    if (playthrough.view().place?.id !== to) {
      return { ...reply, notice: `The walk to ${name} stopped: “${command}” did not lead where it was expected to.` };
    }
  }
  return reply;
}
