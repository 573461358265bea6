/** Gives the machine what the player types (Standard 10, and 15 under `read`). */
import type { Key } from '../../protocol.ts';
import type { Dictionary } from './dictionary.ts';
import type { Machine } from './machine.ts';
import { DISCARD } from './stack.ts';
import { Header } from './story.ts';
import type { KeyWait, LineWait, TimerWait } from './wait.ts';
import { KEY_CODES, Zscii } from './zscii.ts';

const FIRST_FUNCTION_KEY = 129;
const ANY_FUNCTION_KEY = 255;
const TIMED_OUT = 0;
const LONGEST_LINE = 0xff;

/** What a phone's keyboard types in place of the characters that stories were written for. */
const PLAIN_FORMS: readonly [RegExp, string][] = [
  [/[‘’‚‛′`´]/g, "'"],
  [/[“”„‟″]/g, '"'],
  [/[‐-―−]/g, '-'],
  [/…/g, '...'],
  [/\s/g, ' '],
  [/[\p{Cc}\p{Cf}]/gu, ''],
];

export function enterLine(m: Machine, wait: LineWait, line: string, terminator?: Key): void {
  const capacity = m.memory.byte(wait.textBuffer) - (m.version <= 4 ? 1 : 0);
  const codes = m.charset.codes(understood(m, line)).slice(0, Math.max(capacity, 0));
  const keyCode = terminator && terminatorsOf(m).includes(terminator) ? KEY_CODES.get(terminator) : undefined;
  m.streams.echo(line);
  finishLine(m, wait, codes, keyCode ?? Zscii.newline);
}

export function pressKey(m: Machine, key: Key): void {
  const character = plainForm(key);
  const code = KEY_CODES.get(key) ?? m.charset.code(character) ?? m.charset.code(unaccented(character));
  m.streams.record(key === 'enter' ? '' : key);
  m.wait = undefined;
  m.store(code ?? Zscii.unknown);
}

export function callTimer(m: Machine, read: LineWait | KeyWait): void {
  if (!read.timer) return;
  m.wait = undefined;
  m.call(read.timer.routine, DISCARD, 0);
  m.stack.frame.interrupted = read;
}

export function resumeAfterTimer(m: Machine, { read, abandonsRead }: TimerWait): void {
  m.wait = abandonsRead ? undefined : read;
  if (!abandonsRead) return;
  if (read.type === 'line') finishLine(m, read, [], TIMED_OUT);
  else m.store(TIMED_OUT);
}

/** Text that the story has left in the buffer for the player to carry on from. */
export function initialText(m: Machine, { textBuffer }: LineWait): string {
  return m.version >= 5 ? m.charset.text(typedIn(m, textBuffer)) : '';
}

/** The keys besides Enter that end a line (Standard 10.5.2.1). */
export function terminatorsOf(m: Machine): Key[] {
  const table = m.version >= 5 ? m.memory.word(Header.terminators) : 0;
  if (table === 0 || m.memory.byte(table) === 0) return [];
  const codes = upToZero(m, table);
  const ends = (code: number): boolean => codes.includes(code) || codes.includes(ANY_FUNCTION_KEY);
  return [...KEY_CODES].filter(([, code]) => code >= FIRST_FUNCTION_KEY && ends(code)).map(([key]) => key);
}

export function knowsWord(m: Machine, word: string): boolean {
  return m.dictionary().lookUp(m.charset.codes(word)) !== 0;
}

export function tokenise(m: Machine, textBuffer: number, parseBuffer: number, words: Dictionary, keep: boolean): void {
  words.tokenise(typedIn(m, textBuffer), m.version <= 4 ? 1 : 2, parseBuffer, keep);
}

function finishLine(m: Machine, { textBuffer, parseBuffer }: LineWait, codes: number[], terminator: number): void {
  m.memory.setBytes(textBuffer + 1, m.version <= 4 ? [...codes, 0] : [codes.length, ...codes]);
  if (parseBuffer !== 0) tokenise(m, textBuffer, parseBuffer, m.dictionary(), false);
  m.wait = undefined;
  if (m.version >= 5) m.store(terminator);
}

function typedIn(m: Machine, textBuffer: number): Uint8Array {
  if (m.version >= 5) return m.memory.slice(textBuffer + 2, m.memory.byte(textBuffer + 1));
  return upToZero(m, textBuffer + 1);
}

function upToZero({ memory }: Machine, address: number): Uint8Array {
  const length = memory.bytes.subarray(address, address + LONGEST_LINE).indexOf(0);
  return memory.slice(address, length < 0 ? LONGEST_LINE : length);
}

/** A word keeps its accents unless the story cannot take them, or knows the word only without them. */
function understood(m: Machine, line: string): string {
  if (/^[ -_a-~]*$/.test(line)) return line.toLowerCase();
  return plainForm(line)
    .toLowerCase()
    .replace(/[\p{L}\p{M}]+/gu, (word) => {
      const bare = unaccented(word);
      if (bare === word) return word;
      const typeable = [...word].every((letter) => m.charset.code(letter) !== undefined);
      return typeable && (knowsWord(m, word) || !knowsWord(m, bare)) ? word : bare;
    });
}

function plainForm(text: string): string {
  return PLAIN_FORMS.reduce((result, [fancy, plain]) => result.replace(fancy, plain), text.normalize('NFC'));
}

function unaccented(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}
