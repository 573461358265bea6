import type { SeatInput } from '../game.ts';
import { isUnprompted, type PlayerInput, type Reply } from '../protocol.ts';
import type { LogEntry } from '../storage/storage.ts';
import { plain, textsToString } from '../text.ts';

/** What the log keeps of an input and its reply. A tick or a resize that prints nothing leaves no entry. */
export function logEntry(reply: Reply, input?: PlayerInput | SeatInput): Omit<LogEntry, 'at' | 'turn'> | undefined {
  const { type, texts, notice, events } = reply;
  const kept = texts.filter(({ role }) => role !== 'echo' && role !== 'private');
  const text = textsToString(notice ? [...kept, plain('system', notice)] : kept);
  if (isUnprompted(input) && text === '') return undefined;
  return {
    input: input && written(input),
    type: publicType(type),
    text,
    events: events.length > 0 ? events : undefined,
  };
}

/** The log and the command line's JSON know a failure as a refusal. */
export function publicType(type: Reply['type']): Exclude<Reply['type'], 'failed'> {
  return type === 'failed' ? 'refused' : type;
}

function written(input: PlayerInput | SeatInput): string {
  if (input.type === 'line') return input.text;
  const key = input.type === 'key' ? input.key : input.type === 'gesture' ? 'panel' : input.type;
  return [...key].length === 1 ? key : `<${key}>`;
}
