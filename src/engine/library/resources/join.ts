/**
 * Joins a Blorb of pictures and sounds to a story in the library. It is stored among the story's files, so the story
 * keeps its id and its playthroughs, and backups and merges take the Blorb as they take any other file.
 */
import { sameBytes } from '../../bytes.ts';
import { explain } from '../../explain.ts';
import { readBlorb } from '../../formats/blorb.ts';
import { isResourceBlorb, LONGEST_INDEX, withStory } from '../../formats/resource-blorb.ts';
import { KINDS } from '../../kinds.ts';
import { Problem } from '../../problem.ts';
import { Sounds } from '../../sound/sounds.ts';
import type { LazyFile } from '../entries/roles.ts';
import type { Taking } from '../entries/take-entry.ts';
import { checkGameSize, readGameFile } from '../game-file.ts';
import type { Library } from '../library.ts';
import { JOINED_BLORB } from '../open.ts';
import { type BroughtFile, type GameCard, type Intake, titleOf } from '../protocol.ts';
import { readShelf } from '../shelf.ts';
import { matchFor, type NamedBlorb } from './match.ts';

/** For the Blorbs that came in a folder or a zip, or with other files. One at a time is held in memory. */
export async function joinEach({ library, intake, nameOf, checkStop }: Taking, blorbs: LazyFile[]): Promise<void> {
  for (const { path, read } of blorbs) {
    checkStop();
    try {
      await joinResources(library, { path, bytes: await read() }, intake);
    } catch (error) {
      intake.skipped.push({ name: nameOf(path), reason: explain(error) });
    }
  }
}

/**
 * Call it once the stories that came with the Blorb are in the library, each with its path. It adds what came of it to
 * `intake`, and throws a `Problem` that says why if the Blorb cannot be joined to anything.
 */
async function joinResources(library: Library, blorb: NamedBlorb, intake: Intake, openGame?: string): Promise<void> {
  const { games, unavailable } = await readShelf(library);
  if (unavailable) throw new Problem(unavailable);
  const stories = games
    .filter(
      ({ kind, deletedAt }) => !deletedAt && KINDS.some(({ id, takesResources }) => id === kind && takesResources),
    )
    .sort((a, b) => b.addedAt.localeCompare(a.addedAt))
    .map((card) => ({
      card,
      paths: [...(card.paths ?? []), ...card.sources],
      isOpen: card.id === openGame,
      read: () => library.readGame(card.id),
    }));
  const match = await matchFor(blorb, stories);
  if (match.type === 'none') {
    throw new Problem(
      'This Blorb file holds pictures or sounds, but no story, and none in the library is its own. Add the story file that came with it, and then this again.',
    );
  }
  const { card, isOpen } = match.story;
  const title = titleOf(card);
  // The Blorb specification asks for an error here, and allows the player a way past it.
  if (match.type === 'namesake' && !isOpen) {
    throw new Problem(
      `This Blorb file was made for another story, or another release of ${title}. To use it anyway, open the story and drop this file on it.`,
    );
  }

  const whole = withStory(blorb.bytes, match.bytes);
  const game = await readGameFile(whole, card.kind).open({ seed: 0, seedChosen: false, options: {} });
  const files = library.filesOf(card.id);
  const before = await files.read('resources', JOINED_BLORB);
  const isNew = !before || !sameBytes(before, blorb.bytes);
  // A copy, because a browser would store the whole buffer behind a view.
  if (isNew) await files.write('resources', JOINED_BLORB, new Uint8Array(blorb.bytes));
  const { about, resources = [] } = readBlorb(whole);
  await library.changeRow('cards', card.id, (row) => {
    const { cover = about.cover, author = about.author, blurb = about.blurb } = (row ?? {}) as Partial<GameCard>;
    return row && { ...row, cover, author, blurb };
  });

  if (!intake.added.some(({ gameId }) => gameId === card.id))
    intake.added.push({ title, gameId: card.id, outcome: isNew ? 'updated' : 'unchanged' });
  const what = [
    ...(resources.some(({ usage }) => usage === 'Pict') ? ['pictures'] : []),
    ...(resources.some(({ usage }) => usage === 'Snd ') ? ['sounds'] : []),
  ];
  const name = blorb.path.split('/').at(-1);
  const sentences = [
    `${title} ${isNew ? 'now' : 'already'} has the ${what.join(' and ') || 'contents'} of “${name}”${before && isNew ? ', in place of those that it had' : ''}.`,
    match.type === 'namesake' && 'They were made for another release, so some may be wrong.',
    what.includes('pictures') && !game.picture && 'Inglenook shows no pictures in a story of this kind.',
    new Sounds(resources).caveat,
  ];
  intake.remarks.push(sentences.filter(Boolean).join(' '));
}

/** For a file that is brought by itself. Gives nothing if it is no resource Blorb. */
export async function joinIfResources(
  library: Library,
  { path, file }: BroughtFile,
  openGame?: string,
): Promise<Intake | undefined> {
  if (!isResourceBlorb(new Uint8Array(await file.slice(0, LONGEST_INDEX).arrayBuffer()))) return undefined;
  checkGameSize(file.size);
  const intake: Intake = { added: [], skipped: [], remarks: [] };
  await joinResources(library, { path, bytes: new Uint8Array(await file.arrayBuffer()) }, intake, openGame);
  return intake;
}
