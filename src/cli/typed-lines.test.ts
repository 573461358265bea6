import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linesOf } from './typed-lines.ts';

async function lines(chunks) {
  const all = [];
  for await (const line of linesOf(chunks)) all.push(line);
  return all;
}

it.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('reads the same lines of %s, wherever the pipe breaks them', async (_name, encode) => {
  const bytes = encode('take café\r\n\r\nn\rsay “a\u2028b”\n\nquit');
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 })), async (breaks) => {
      const starts = [0, ...breaks.sort((a, b) => a - b)];
      const chunks = starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
      expect(await lines(chunks)).toEqual(['take café', '', 'n', 'say “a\u2028b”', '', 'quit']);
    }),
    { seed: 1 },
  );
});

it('keeps only the start of a line that is too long to be a command', async () => {
  const chunks = [...Array(300).fill(Buffer.alloc(65_536, 'a')), Buffer.from('\nlook\n')];
  expect(await lines(chunks)).toEqual(['a'.repeat(10_001), 'look']);
});
