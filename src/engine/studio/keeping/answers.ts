import { zipSync } from 'fflate';
import { KINDS } from '../../kinds.ts';
import { hexOf } from '../../library/digest.ts';
import type { Fetching } from '../../library/fetch-game.ts';
import type { Library } from '../../library/library.ts';
import { type GameCard, isWritten, STORY_PREFIX } from '../../library/protocol.ts';
import { readShelf } from '../../library/shelf.ts';
import { Problem } from '../../problem.ts';
import { isSame } from '../../storage/seal.ts';
import { Writer } from '../../storage/stamp.ts';
import type { Build } from '../authoring.ts';
import { authoringOf } from '../authoring-of.ts';
import type { Source } from '../protocol.ts';
import { sourceFor, startable } from './beginnings.ts';
import { rewriteCard } from './card.ts';
import { shelveDraft } from './drafts.ts';
import { contentsOf, isSameContent, type StoryQuestions } from './protocol.ts';
import { bytesOf, type Records, withRecords } from './records.ts';
import { save, settle, takeEdits } from './save.ts';
import { contentOf, sourceAmong } from './source-among.ts';
import { sourceIn } from './source-files.ts';
import { keepVersion, nameVersion, readVersion, versionsIn } from './versions.ts';

const MARK = 'mark';

/** One for each tab. */
const writers = new WeakMap<Library, Writer>();

export function storyAnswers(fetching: Fetching): StoryQuestions {
  const { library } = fetching;
  const writer = writers.get(library) ?? new Writer();
  writers.set(library, writer);
  const read = <Result>(id: string, work: (records: Records) => Promise<Result>): Promise<Result> =>
    withRecords(library, id, 'read', work);
  const write = (id: string, work: (records: Records) => Promise<void>): Promise<void> =>
    withRecords(library, id, 'write', work);

  return {
    startable,
    hasGuide: async (kind) => !!(await authoringOf(kind)).editing.guide,
    sourceAmong,
    contentOf: async (bytes) => contentOf(bytes),
    create: async (beginning) => {
      const source = await sourceFor(beginning, fetching);
      const about = await aboutOf(source);
      const id = STORY_PREFIX + randomHex();
      const edits = [...contentsOf(source)].map(([path, whole]) => ({ id: path, path, steps: [{ whole }] }));
      await write(id, async (records) => {
        await takeEdits(records, writer, { edits, waiting: [] });
        await keepVersion(records, 'The beginning');
        rewriteCard(records, about, 0);
      });
      for (const gameId of beginning.type === 'library' ? beginning.gameIds : [])
        await library.changeRow('cards', gameId, (row) => row && { ...row, draftOf: id });
      return id;
    },
    storyWith: async (source) => {
      const { games } = await readShelf(library);
      for (const { id } of games.filter((card) => isWritten(card) && !card.deletedAt)) {
        const kept = await read(id, sourceIn).catch(() => undefined);
        if (kept && isSameSource(kept, source)) return id;
      }
      return undefined;
    },
    save: (id, saving) => save(library, writer, id, saving),
    settle: (id, clash, how) => write(id, (records) => settle(records, writer, clash, how)),
    markOf: async (id) => {
      const stored = (): Promise<string | undefined> =>
        read(id, async (records) => (await records.stored.get('receipts', MARK))?.name);
      if (!(await stored())) {
        await write(id, async (records) => {
          await sourceIn(records);
          if (await records.stored.get('receipts', MARK)) return;
          records.put('receipts', MARK, { name: randomHex(), bytes: new Uint8Array(), stamp: writer.stampAfter() });
        });
      }
      return (await stored()) ?? '';
    },
    describe: async (id) => {
      const [source, card] = await read(id, async (records) => [await sourceIn(records), records.card] as const);
      const about = await aboutOf(source);
      if (isSame({ ...card, ...about }, card)) return;
      await write(id, async (records) => {
        // Otherwise it has been deleted for good, or written in again by someone who will describe it.
        if (isSame(await sourceIn(records), source)) rewriteCard(records, about, 0);
      });
    },
    versions: (id) =>
      read(id, async (records) => (await versionsIn(records)).map(({ tags: _, ...version }) => version)),
    version: (id, version) => read(id, (records) => readVersion(records, version)),
    keepVersion: (id, reason, name) => write(id, (records) => keepVersion(records, reason, name)),
    nameVersion: (id, version, name) => write(id, (records) => nameVersion(records, version, name)),
    draftToPlay: async (id) => {
      const built = await build(await read(id, sourceIn));
      if (built.about) return shelveDraft(library, id, built);
      const first = built.mistakes.find(({ severity }) => severity === 'error');
      throw new Problem(
        `It has a mistake${first ? ` in ${first.file}, at line ${first.line}: ${first.message}` : '.'} Choose Edit to mend it.`,
      );
    },
    build: async (source) => {
      const { bytes, mistakes, about } = await build(source);
      return { bytes, mistakes, about };
    },
    sourceFile: async ({ main, files }, name) => {
      const all = Object.entries(files).map(([path, content]) => [`${name}/${path}`, bytesOf(content)] as const);
      if (all.length > 1) return new File([zipSync(Object.fromEntries(all)) as BlobPart], `${name}-source.zip`);
      return new File([bytesOf(files[main] ?? '') as BlobPart], name + (/\.[^/]*$/.exec(main)?.[0] ?? ''));
    },
  };
}

/** A main file may have another name, as one that is published by itself does. */
function isSameSource(a: Source, b: Source): boolean {
  const paths = Object.keys(a.files);
  return (
    a.kind === b.kind &&
    paths.length === Object.keys(b.files).length &&
    paths.every((path) => isSameContent(a.files[path], b.files[path === a.main ? b.main : path]))
  );
}

function randomHex(): string {
  return hexOf(crypto.getRandomValues(new Uint8Array(8)));
}

async function build(source: Source): Promise<Build> {
  return (await authoringOf(source.kind)).build(source);
}

/** A source that cannot be played leaves all but its title as it was. */
async function aboutOf(source: Source): Promise<Partial<GameCard>> {
  const size = Object.values(source.files).reduce((sum, { length }) => sum + length, 0);
  const { about, bytes, workingTitle } = await build(source);
  if (!about) return { kind: source.kind, size, ...(workingTitle && { title: workingTitle }) };
  const { author, blurb, cover } = (await KINDS.find(({ id }) => id === source.kind)?.about?.(bytes)) ?? {};
  return { kind: source.kind, size, title: about.title, ifid: about.ifid, author, blurb, cover };
}
