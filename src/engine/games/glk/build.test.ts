import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { patchGlue } from '../../../../scripts/glk-patches.ts';
import { noticesFor } from '../../../../scripts/notices-sources.ts';

const glue = readFileSync('node_modules/emglken/build/glulxe.js', 'utf8');

test('the build fails if a patch to the glue no longer fits', () => {
  const patch = (source: string) => () => patchGlue(source, new Uint8Array());
  expect(patch(glue.replace('await (createWasm())', 'await createWasm()'))).toThrow('reach the memory');
  expect(patch(glue.replaceAll('_clock_time_get', '_clock_get'))).toThrow('no longer imports clock_time_get');
});

test('other WebAssembly is another build', () => {
  expect(patchGlue(glue, Uint8Array.of(1))).not.toBe(patchGlue(glue, Uint8Array.of(2)));
});

test('the build fails if it would ship one of emglken’s GPL interpreters', () => {
  expect(() => noticesFor(['node_modules/emglken/build/tads.wasm'])).toThrow('Only Glulxe and Hugo');
  const notices = noticesFor(['node_modules/emglken/build/hugo.js', 'node_modules/idb/build/index.js', 'src/main.ts']);
  expect(notices.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Glulxe', 'Hugo', expect.stringMatching(/^idb /)]),
  );
});
