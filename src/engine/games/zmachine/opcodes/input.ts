import { tokenise } from '../keyboard.ts';
import type { Machine } from '../machine.ts';
import type { Timer } from '../wait.ts';
import { drawStatusLine } from './display.ts';
import type { Operations } from './operation.ts';

const FILE_STREAM = 1;
/** What looking up a line's words is charged, in instructions. */
const TOKENISE_COST = 200;

export const input = {
  read: (m, textBuffer, parseBuffer, tenths, routine) => {
    drawStatusLine(m);
    m.wait = { type: 'line', textBuffer, parseBuffer, timer: timerOf(m, tenths, routine) };
  },
  read_char: (m, _keyboard, tenths, routine) => {
    m.wait = { type: 'key', timer: timerOf(m, tenths, routine) };
  },
  input_stream: (m, stream) => {
    if (stream === FILE_STREAM) m.wait = { type: 'file', use: 'commands', mode: 'read' };
    else m.streams.state.replay = [];
  },
  tokenise: (m, textBuffer, parseBuffer, dictionary, keepUnknown) => {
    m.budget -= TOKENISE_COST;
    tokenise(m, textBuffer, parseBuffer, m.dictionary(dictionary || undefined), keepUnknown !== 0);
  },
  encode_text: (m, text, length, from, destination) => {
    m.budget -= length;
    m.memory.setBytes(destination, m.ztext.encode(m.memory.slice(text + from, length)));
  },
} satisfies Operations;

function timerOf(m: Machine, tenths: number, routine: number): Timer | undefined {
  return m.version >= 4 && tenths !== 0 && routine !== 0 ? { tenths, routine } : undefined;
}
