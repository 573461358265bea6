import { expect, it } from 'vitest';
import { ZcodeGame } from './zcode-game.ts';

const RELEASE = 'Release 3 / Serial number 260101 / Inform v6.42\n';
const KEY = [0xf6, 0x7f, 1, 0];
const LINE = [0xe4, 0x1f, 0, 0x80, 0, 0];
const FOREVER = [0x8c, 0xff, 0xff];
const QUIT = 0xba;

/** Every character by its ten-bit code (Standard 3.4). */
function print(text) {
  const codes = [...text.replaceAll('\n', '\r')].map((letter) => letter.charCodeAt(0));
  const zchars = codes.flatMap((code) => [5, 6, code >> 5, code & 31]);
  const bytes = [0xb2];
  for (let at = 0; at < zchars.length; at += 3) {
    const [a, b = 5, c = 5] = zchars.slice(at);
    const word = (a << 10) | (b << 5) | c | (at + 3 >= zchars.length ? 0x8000 : 0);
    bytes.push(word >> 8, word & 0xff);
  }
  return bytes;
}
const bold = (text) => [0xf1, 0x7f, 2, ...print(text), 0xf1, 0x7f, 0];

/** A version 5 story that prints each string, and runs each list of bytes. */
function storyOf(...steps) {
  const code = steps.flatMap((step) => (typeof step === 'string' ? print(step) : step));
  const story = Buffer.concat([Buffer.alloc(0x400), Buffer.from([...code, QUIT])]);
  story[0] = 5;
  story.writeUInt16BE(88, 0x02);
  story.write('840726', 0x12);
  const addresses = { 6: 0x400, 8: 0x3f0, 10: 0x300, 12: 0x100, 14: 0x3f0 };
  for (const [field, address] of Object.entries(addresses)) story.writeUInt16BE(address, Number(field));
  story[0x80] = 40;
  story.set([0, 9, 0, 0], 0x3f0);
  return story;
}
const gameOf = (story) => new ZcodeGame(story, { seed: 1, seedChosen: true, options: {} });

it.each([
  ['at the head of a plain banner', ['It rains.\n\nTEA\nby A. Kettle\n', RELEASE]],
  ['a paragraph above its release', ['TEA\nby A. Kettle\n\n', RELEASE]],
  ['above lines of help', ['It rains.\n\n', bold('TEA'), '\nA brew\n\nType "help" for help!\n', RELEASE]],
  ['above a licence', [bold('TEA\n'), 'A brew\n\nTEA comes with NO WARRANTY\nShare it.\n\n', RELEASE]],
  ['straight after a prologue', ['What a night!\n', bold('TEA'), '\n', RELEASE]],
  ['below a bold heading', [bold('Prologue'), '\nIt rains.\n\n', bold('TEA'), '\n', RELEASE]],
  ['beside its copyright', ['TEA. Copyright (C) 2026 A. Kettle\n', RELEASE]],
  ['after title screens', ['Press a key.', KEY, 'And another.', KEY, '\n', bold('TEA'), '\n', RELEASE]],
  ['only when asked', ['Instructions? ', LINE, 'Yes or no? ', LINE, 'Kitchen\n>', LINE, 'TEA\n', RELEASE]],
])('a story gets the title that it prints %s', (_where, steps) => {
  expect(gameOf(storyOf(...steps)).title).toBe('TEA');
});

it.each([
  ['prints no banner', [bold('Kitchen'), '\nIt is warm.\n>', LINE]],
  ['has only a copyright above its release', ['Copyright 2026 A. Kettle\n', RELEASE]],
  ['has only a sentence above its release', ['It rains.\n', RELEASE]],
  ['never stops', [FOREVER]],
])('a story gives no title if it %s', (_what, steps) => {
  expect(gameOf(storyOf(...steps)).title).toBeUndefined();
});
