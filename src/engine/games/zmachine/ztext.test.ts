import { expect, it } from 'vitest';
import { Memory } from './memory.ts';
import { ZText } from './ztext.ts';

/** A story of nothing but its version, with some Z-characters at address 64. */
function storyWith(version, zchars = []) {
  const bytes = new Uint8Array(128);
  bytes[0] = version;
  for (let index = 0; index < zchars.length; index += 3) {
    const [a, b = 5, c = 5] = zchars.slice(index);
    new DataView(bytes.buffer).setUint16(
      64 + (2 * index) / 3,
      (a << 10) | (b << 5) | c | (index + 3 >= zchars.length ? 0x8000 : 0),
    );
  }
  return new ZText(new Memory({ bytes, dynamicSize: 128 }));
}

const decoded = (version, zchars) => String.fromCharCode(...storyWith(version, zchars).decode(64));
const codes = (text) => [...text].map((letter) => letter.charCodeAt(0));

it('shifts for one letter from version 3 on', () => {
  expect(decoded(3, [4, 6, 6, 5, 8, 6])).toBe('Aa0a');
});

it('shifts and locks in versions 1 and 2', () => {
  expect(decoded(2, [2, 6, 6, 4, 6, 6, 3, 6, 6])).toBe('AaAAaA');
});

it('has version 1’s own new line and punctuation', () => {
  expect(decoded(1, [6, 1, 3, 27, 3, 7])).toBe('a\r<0');
});

it('encodes a word as the Standard’s example does', () => {
  expect(storyWith(5).encode(codes('i'))).toEqual([0x38, 0xa5, 0x14, 0xa5, 0x94, 0xa5]);
});

it('locks the shift for two digits in a version 2 dictionary', () => {
  expect(storyWith(2).encode(codes('pdp10'))).toEqual([0x55, 0x35, 0x95, 0x28]);
});
