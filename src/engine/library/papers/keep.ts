/** Stores a game's papers among its files, so that they are backed up, merged and deleted as those are. */
import { sameBytes } from '../../bytes.ts';
import { Problem } from '../../problem.ts';
import { stamped } from '../../storage/game-files.ts';
import type { Library } from '../library.ts';
import { mergeFiles } from '../merge/files.ts';

const MOST = { papers: 200, megabytesEach: 64, megabytes: 128 };

export interface NewPaper {
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export interface Kept {
  /** How many were not there before. */
  kept: number;
  leftOut: { name: string; error: unknown }[];
}

/** A paper is stamped by its content, so devices that are given the same folder agree. It never replaces another. */
export async function keepPapers(library: Library, gameId: string, papers: readonly NewPaper[]): Promise<Kept> {
  const { store } = library.filesOf(gameId);
  const result: Kept = { kept: 0, leftOut: [] };
  let [taken, room] = [0, MOST.megabytes * 2 ** 20];
  for (const { name, size, read } of papers) {
    try {
      if (size > MOST.megabytesEach * 2 ** 20)
        throw new Problem(`This file is too large to keep with a game: the limit is ${MOST.megabytesEach} MB.`);
      if (size > room || taken === MOST.papers)
        throw new Problem(`A game keeps at most ${MOST.papers} files, of ${MOST.megabytes} MB in all.`);
      [taken, room] = [taken + 1, room - size];
      const [bytes, before] = [await read(), await store.get('papers', name)];
      if (before && sameBytes(before.bytes, bytes)) continue;
      const paper = stamped('papers', name, { bytes });
      if (!before) await store.put('papers', [[name, paper]]);
      else if (!(await mergeFiles(store, 'papers', [paper], 0)).hasChanged) continue;
      result.kept++;
    } catch (error) {
      result.leftOut.push({ name, error });
    }
  }
  return result;
}
