/** A damaged story is refused or rolled back in words of our own, and the studio's tools take any text. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bytesOf, compiled } from '../../../testing/ink-stories.ts';
import { fuzz } from '../../../testing/mutations.ts';
import { fileBytes, Reader } from '../../../testing/reader.ts';
import { Problem } from '../../problem.ts';
import { authoring } from './studio/index.ts';

const SOURCE = new TextDecoder().decode(fileBytes('src/testing/fixtures/fairground.ink'));

const damaged = (text: string, scraps: string[]) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom('', ...scraps))
    .map(([at, cut, scrap]) => ({ at, text: text.slice(0, at) + scrap + text.slice(at + cut) }));

async function play(text: string) {
  const reader = await Reader.begin(bytesOf(text)).catch((error) => void expect(error).toBeInstanceOf(Problem));
  for (const line of reader ? ['1', '2', '3', '/undo', '2'] : []) {
    const reply = await reader.type(line);
    if (reader.reply.type === 'failed') expect(reply).toMatch(/^The story failed/);
  }
}

it('source', async () => {
  await fuzz(damaged(SOURCE, [...'{}[]()|#~*=\n', '->', '<-', 'INCLUDE ']), 20, async ({ at, text }) => {
    const source = { kind: 'ink', main: 'a.ink', files: { 'a.ink': text } };
    const cursor = { file: 'a.ink', offset: at };
    for (const { line, column } of (await authoring.build(source)).mistakes)
      expect(column).toBeLessThanOrEqual(text.split('\n')[line - 1].length + 1);
    expect(authoring.editing.suggest?.(source, cursor, true)?.from ?? 0).toBeLessThanOrEqual(at);
    expect(authoring.editing.help?.(source, cursor, true)?.from ?? 0).toBeLessThanOrEqual(at);
    await play(text);
  });
});

it('compiled JSON', async () => {
  const tokens = compiled(SOURCE).split(/("[^"]*"|\d+)/);
  const others = ['0', 'null', '[]', '"pop"', '"~ret"', '"->->"', '"/ev"', '"str"', '"thread"', '"#"', '"nowhere"'];
  await fuzz(fc.tuple(fc.nat((tokens.length / 2 - 2) | 0), fc.constantFrom(...others)), 30, ([index, other]) =>
    play(tokens.with(index * 2 + 1, other).join('')),
  );
});
