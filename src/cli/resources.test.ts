import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { scratchFolder } from '../testing/command-line.ts';
import { testBench } from '../testing/reader.ts';
import { belfry, belfrySounds, soundingBelfry } from '../testing/sounds.ts';
import { findGame } from './game-argument.ts';
import { withResources } from './resources.ts';

const PAIR = { 'belfry.z5': belfry('z5'), 'Belfry.blb': belfrySounds() };
const BROKEN = belfrySounds().slice(0, 900);

async function toPack(files: Record<string, Uint8Array>, argument: string) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const { file, fileName } = await findGame(join(folder, argument));
  return (await withResources(join(folder, argument), file, fileName)).file.bytes;
}

it.each([
  ['beside it', { ...PAIR, 'another.blb': BROKEN }, 'belfry.z5'],
  ['in its folder', PAIR, '.'],
  ['in its zip', { 'all.zip': zipSync(PAIR) }, 'all.zip'],
])('packs a story with the Blorb that is %s', async (_, files, argument) => {
  expect(await toPack(files, argument)).toEqual(soundingBelfry('z5'));
});

it('leaves out the Blorbs of other stories', async () => {
  const others = { 'other.blb': belfrySounds(), 'bench.blb': belfrySounds({ madeFor: testBench() }) };
  expect(await toPack({ 'belfry.z5': belfry('z5'), ...others }, 'belfry.z5')).toEqual(belfry('z5'));
});

it('refuses to pack a story whose own Blorb is damaged', async () => {
  await expect(toPack({ ...PAIR, 'Belfry.blb': BROKEN }, 'belfry.z5')).rejects.toThrow(
    'Belfry.blb: This Blorb file is truncated',
  );
});
