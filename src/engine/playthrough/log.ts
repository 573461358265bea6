import type { LogEntry } from '../library/storage.ts';
import { isResize, type PlayerInput, type Reply } from '../protocol.ts';
import { plain, textsToString } from '../text.ts';

/** What the log keeps of an input and its reply. A tick or a resize that prints nothing leaves no entry. */
export function logEntry(reply: Reply, input?: PlayerInput): Omit<LogEntry, 'at' | 'turn'> | undefined {
  const { type, texts, notice, events } = reply;
  const kept = texts.filter(({ role }) => role !== 'echo' && role !== 'private');
  const text = textsToString(notice ? [...kept, plain('system', notice)] : kept);
  if ((input?.type === 'tick' || isResize(input)) && text === '') return undefined;
  return { input: input && written(input), type, text, events: events.length > 0 ? events : undefined };
}

function written(input: PlayerInput): string {
  if (input.type === 'line') return input.text;
  const key = input.type === 'key' ? input.key : input.type;
  return [...key].length === 1 ? key : `<${key}>`;
}
