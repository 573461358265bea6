import { expect, it } from 'vitest';
import { type Built, needsOf } from '../../scripts/packing-graph.ts';
import { makeSingleFile } from '../publishing/single-file.ts';
import { makeZip } from '../publishing/zip.ts';

const game = { bytes: new Uint8Array(), kind: 'world', title: 'Cell' };
const read = async () => new TextEncoder().encode('{"kinds":{}}');

it('refuses a game that is too large for a single file', async () => {
  const bytes = new Uint8Array(64 * 2 ** 20 + 1);
  await expect(makeSingleFile({ ...game, bytes }, read)).rejects.toThrow('holds 64 MB. Make a zip.');
});

it.each([makeZip, makeSingleFile])('refuses a kind that the build does not know', async (make) => {
  await expect(make({ ...game, kind: 'constructor' }, read)).rejects.toThrow('“constructor” cannot be packed');
});

it('fails a build in which the player cannot run without the studio', () => {
  const graph = new Map<string, Built>([
    ['index.js', { sources: ['src/ui/main.ts'], doors: [], needs: ['shared.js'], mayLoad: [] }],
    ['shared.js', { sources: ['src/store/studio/draft.ts'], doors: [], needs: [], mayLoad: [] }],
  ]);
  expect(() => needsOf(graph, 'index.js', { id: 'world' }, ['world'])).toThrow('would carry src/store/studio/draft.ts');
});
