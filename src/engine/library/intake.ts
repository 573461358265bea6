/** Adds files to the library without playing them: several at once, a folder, a zip or a backup. */

import { explain } from '../explain.ts';
import { Problem } from '../problem.ts';
import { asOneGame, bytesIn, candidatesIn, couldBeOneGame, isLitter, withoutPapers } from './archive.ts';
import { isBackup } from './backup/protocol.ts';
import { restoreBackup } from './backup/restore.ts';
import { cardFor } from './fetch-game.ts';
import { checkGameSize, readGameFile } from './game-file.ts';
import { foldersOf, gatherAmong, isPartOfAny } from './gather.ts';
import type { Library } from './library.ts';
import type { BroughtFile, Intake } from './protocol.ts';
import { readShelf, shelve } from './shelf.ts';

export async function takeIn(library: Library, brought: BroughtFile[]): Promise<Intake> {
  const intake: Intake = { added: [], skipped: [], remarks: [] };
  const files = brought.filter(({ path }) => !isLitter(path));
  const whole = files.length > 1 && (await addAsOneGame(library, files));
  if (whole) return { ...intake, added: [whole] };

  const attempt = (name: string, add: () => Promise<unknown>): Promise<unknown> =>
    add().catch((error: unknown) => intake.skipped.push({ name, reason: explain(error), ...detailsOf(error) }));
  const readers = new Map(files.map(({ path, file }) => [path, () => bytesOf(file)]));
  const games = await gatherAmong([...readers.keys()], foldersOf(readers));
  for (const { name, bytes } of games)
    await attempt(name, async () => intake.added.push(await addGame(library, name, bytes)));
  for (const { path, file } of files.filter((each) => !isPartOfAny(games, each.path))) {
    await attempt(path, async () => {
      if (await isBackup(file)) return restoreBackup(library, file, intake);
      const candidates = await candidatesIn({ name: path, bytes: await bytesOf(file) });
      for (const entry of await withoutPapers(candidates, games)) {
        const from = entry.name === path ? path : `${path}/${entry.name}`;
        await attempt(entry.name, async () => intake.added.push(await addGame(library, from, bytesIn(entry))));
      }
    });
  }
  return intake;
}

/** A scenario's scripts, say. */
async function addAsOneGame(library: Library, files: BroughtFile[]): Promise<Intake['added'][number] | undefined> {
  if (!couldBeOneGame(files.map(({ file }) => file.size))) return undefined;
  try {
    const zip = await asOneGame(
      await Promise.all(files.map(async ({ path, file }) => ({ name: path, bytes: await bytesOf(file) }))),
    );
    return zip && (await addGame(library, files[0]?.path.split('/')[0] ?? '', zip));
  } catch {
    return undefined;
  }
}

async function addGame(library: Library, path: string, bytes: Uint8Array): Promise<Intake['added'][number]> {
  const fetched = { file: readGameFile(bytes), name: path.split('/').at(-1) ?? path, path };
  const card = await cardFor(fetched, await readShelf(library));
  await shelve(library, card, bytes);
  return { title: card.title, gameId: card.id };
}

function detailsOf(error: unknown): { details?: readonly string[] } {
  return error instanceof Problem && error.details.length > 1 ? { details: error.details } : {};
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkGameSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
