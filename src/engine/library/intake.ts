/** Adds files to the library without playing them: several at once, a folder, a zip or a backup. */

import { explain } from '../explain.ts';
import { Problem } from '../problem.ts';
import { couldBeOneGame, isLitter, zipOfFolder } from './archive.ts';
import { isBackup } from './backup/protocol.ts';
import { restoreBackup } from './backup/restore.ts';
import { joinCollection } from './collections.ts';
import { folderNameOf } from './entries/names.ts';
import type { FoundFile } from './entries/roles.ts';
import { split } from './entries/split.ts';
import { gamesBesideClaim, Survey } from './entries/survey.ts';
import { type Taken, type Taking, takeEntry, takeLoose } from './entries/take-entry.ts';
import type { Library } from './library.ts';
import { writeValue } from './papers/values.ts';
import type { Adding, BroughtFile, Intake } from './protocol.ts';
import { joinEach } from './resources/join.ts';
import { readShelf } from './shelf.ts';

interface Run {
  /** A backup is restored whole, and tells of none. */
  progress?: Adding;
  stop: AbortController;
}

/** For each tab, oldest first. */
const runs = new WeakMap<Library, Set<Run>>();

export function adding(library: Library, stop: boolean): Adding | undefined {
  const all = [...(runs.get(library) ?? [])];
  if (stop) for (const run of all) run.stop.abort(new Problem('Stopped.'));
  return all.find(({ progress }) => progress)?.progress;
}

export async function takeIn(library: Library, brought: BroughtFile[]): Promise<Intake> {
  const intake: Intake = { added: [], skipped: [], remarks: [] };
  const run: Run = { stop: new AbortController() };
  runs.set(library, (runs.get(library) ?? new Set<Run>()).add(run));
  try {
    await takeFiles(library, await withoutBackups(library, brought, intake, run), intake, run);
  } catch (error) {
    if (error !== run.stop.signal.reason) throw error;
    intake.stopped = true;
  } finally {
    runs.get(library)?.delete(run);
  }
  return intake;
}

/** Restores the backups among them. */
async function withoutBackups(library: Library, brought: BroughtFile[], intake: Intake, run: Run): Promise<BroughtFile[]> {
  const others: BroughtFile[] = [];
  for (const { path, file } of brought.filter((each) => !isLitter(each.path))) {
    try {
      if (await isBackup(file)) await restoreBackup(library, file, intake);
      else others.push({ path, file });
      if (others.length > 0) run.progress = { name: path, done: 0 };
    } catch (error) {
      intake.skipped.push({ name: path, reason: explain(error) });
    }
  }
  return others;
}

async function takeFiles(library: Library, brought: BroughtFile[], intake: Intake, run: Run): Promise<void> {
  if (brought.length === 0) return;
  const checkStop = (): void => run.stop.signal.throwIfAborted();
  const paths = new Set(brought.map(({ path }) => path));
  // What is in a zip that was brought by itself goes by its name in there.
  const nameOf = (path: string): string => (paths.has(topOf(path)) ? path.slice(topOf(path).length + 1) : path);
  const survey = new Survey((path) => {
    checkStop();
    run.progress = { name: nameOf(path), done: 0 };
  });
  const found = await orAsOneGame(brought, await survey.of(brought));
  const { entries, loose } = split(found.filter(({ role }) => role !== 'resources'));
  const taking: Taking = {
    library,
    shelf: await readShelf(library),
    intake,
    nameOf,
    checkStop,
    signal: run.stop.signal,
  };

  const byTop = new Map<string, Taken[]>();
  const note = (path: string, taken: Taken): void =>
    void byTop.set(topOf(path), [...(byTop.get(topOf(path)) ?? []), taken]);
  try {
    for (const [done, entry] of entries.entries()) {
      checkStop();
      const path = entry.leads[0]?.path ?? entry.root;
      run.progress = { name: entry.name ?? nameOf(path), done, total: entries.length };
      note(path, await takeEntry(taking, entry));
    }
    const looseByTop = new Map<string, FoundFile[]>(loose.map(({ path }) => [topOf(path), []]));
    for (const file of loose) looseByTop.get(topOf(file.path))?.push(file);
    for (const [top, files] of looseByTop)
      note(`${top}/`, await takeLoose(taking, files, top !== '' && byTop.has(top)));
    await joinEach(
      taking,
      found.filter(({ role }) => role === 'resources'),
    );
  } finally {
    const isWhole = !run.stop.signal.aborted;
    for (const [top, taken] of byTop) await collect(taking, folderNameOf(top), taken, isWhole);
  }
}

/** The folder or the zip that the player brought it in, or nothing. */
function topOf(path: string): string {
  return path.slice(0, Math.max(0, path.indexOf('/')));
}

/** A folder that held several entries is a collection. Each of its games keeps the list of those that do not play. */
async function collect({ library, intake }: Taking, name: string, taken: Taken[], isWhole: boolean): Promise<void> {
  const gameIds = new Set(taken.flatMap((each) => each.gameIds));
  const unplayable = taken.flatMap((each) => each.unplayable);
  if (name === '' || (isWhole && gameIds.size + unplayable.length < 2)) return;
  try {
    for (const gameId of gameIds) {
      await joinCollection(library, gameId, name);
      const { store } = library.filesOf(gameId);
      const wasListed = (await store.labels('unplayable')).includes(name);
      if (wasListed ? isWhole : unplayable.length > 0) await writeValue(store, 'unplayable', name, unplayable);
    }
  } catch (error) {
    intake.remarks.push(`Not every game could be put in the collection “${name}”. ${explain(error)}`);
  }
}

/** A folder's files may together be one game: a scenario's scripts, say. */
async function orAsOneGame(brought: BroughtFile[], found: FoundFile[]): Promise<FoundFile[]> {
  const mayBe = brought.length > 1 && couldBeOneGame(brought.map(({ file }) => file.size));
  const beside = mayBe && (await gamesBesideClaim('', found));
  if (!beside) return found;
  const read = async (): Promise<Uint8Array> =>
    zipOfFolder(
      await Promise.all(
        brought.map(async ({ path, file }) => ({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) })),
      ),
    );
  return [{ path: brought[0]?.path.split('/')[0] ?? '', size: 0, role: 'story', read }, ...beside];
}
