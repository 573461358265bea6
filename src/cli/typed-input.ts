import { NAMED_KEYS, type PlayerInput, type Prompt } from '../engine/protocol.ts';

/** At a key prompt a line is one key: its first character, Enter if it is empty, or a name such as `<up>`. */
export function inputFromLine(line: string, prompt: Prompt): PlayerInput {
  if (prompt.type !== 'key') return { type: 'line', text: line };
  const name = /^<(\w+)>$/.exec(line.trim())?.[1]?.toLowerCase() ?? '';
  const [first = 'enter'] = line;
  return { type: 'key', key: keyNamed(name) ?? first };
}

const OTHER_NAMES = new Map([
  ['space', ' '],
  ['return', 'enter'],
  ['esc', 'escape'],
  ['delete', 'backspace'],
]);

export function keyNamed(name: string): string | undefined {
  return NAMED_KEYS.includes(name) ? name : OTHER_NAMES.get(name);
}
