/** The published stories that the benches play. They are not ours to ship, so they come from folders given to the bench. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readGameFile } from '../src/engine/library/game-file.ts';
import { MemoryStorage } from '../src/engine/library/memory-storage.ts';
import { beginPlaythrough } from '../src/engine/open.ts';
import type { Playthrough } from '../src/engine/playthrough/playthrough.ts';

/** The seeds with which the walkthroughs of Microsoft Research's Jericho win. Any other story gets seed 1. */
const SEEDS: Record<string, number> = { zork1: 12, advent: 5 };

export interface Walkthrough {
  name: string;
  bytes: Uint8Array;
  seed: number;
  commands: string[];
}

/** Pairs each `NAME.txt`, a command a line, with the first `NAME.z3`, `NAME.z5` or the like in the folders. */
export function findWalkthroughs(folders: string[]): Walkthrough[] {
  const paths = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const walkthroughs = paths
    .filter((path) => path.endsWith('.txt'))
    .flatMap((path) => {
      const name = basename(path, '.txt');
      const story = paths.find((other) => basename(other).replace(/\.(z\d|zblorb)$/, '') === name);
      const commands = readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
      return story ? [{ name, bytes: new Uint8Array(readFileSync(story)), seed: SEEDS[name] ?? 1, commands }] : [];
    });
  if (walkthroughs.length === 0)
    console.log('  Skipped: give folders that hold stories and walkthroughs, such as zork1.z3 and zork1.txt.');
  return walkthroughs;
}

export async function begin({ name, bytes, seed }: Walkthrough, storage = new MemoryStorage()): Promise<Playthrough> {
  return (await beginPlaythrough(readGameFile(bytes), { fileName: name, seed }, { storage })).playthrough;
}

export function quantile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))] ?? Number.NaN;
}
