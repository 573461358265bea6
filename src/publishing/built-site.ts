/** The built app, from which a packed game takes its player. */
import { strFromU8, type Zippable, zipSync } from 'fflate';
import { Problem } from '../engine/problem.ts';
import { MANIFEST, type Manifest, type Needs } from './manifest.ts';

/** Gives the file at a path in the built site, or rejects with a `Problem`. */
export type ReadSite = (path: string) => Promise<Uint8Array>;

export type Files = Record<string, Uint8Array>;

export async function readText(read: ReadSite, path: string): Promise<string> {
  return strFromU8(await read(path));
}

export async function readNeeds(read: ReadSite, kind: string): Promise<Needs & Pick<Manifest, 'entry'>> {
  const { entry, kinds }: Manifest = JSON.parse(await readText(read, MANIFEST));
  const needs = Object.hasOwn(kinds, kind) && kinds[kind];
  if (!needs) throw new Problem(`A game of the kind “${kind}” cannot be packed.`);
  return { ...needs, entry };
}

export async function readFiles(read: ReadSite, paths: readonly string[]): Promise<Files> {
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await read(path)])));
}

/** A zip holds local time, so with one local date the same files give the same bytes anywhere. */
export function zipOf(files: Zippable): Uint8Array<ArrayBuffer> {
  return zipSync(files, { mtime: new Date(2000, 0, 1, 12) });
}
