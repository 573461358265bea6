import { isOutOfRoom } from '../explain.ts';
import { KINDS } from '../kinds.ts';
import { withAnnotations } from '../library/annotations/annotate.ts';
import { BUNDLED_GAMES } from '../library/bundled.ts';
import { withEdits } from '../library/edited.ts';
import { newerVersion } from '../library/fetch-game.ts';
import { deleteForGood, emptyBin, markDeleted, readShelf } from '../library/shelf.ts';
import { listNotes } from '../playthrough/notes.ts';
import { Problem } from '../problem.ts';
import { PAGE_TURNS, type Question, type Questions, SHOWN_FILE_USES } from '../protocol.ts';
import type { GameFiles } from '../storage/game-files.ts';
import { ANNOTATION_ANSWERS, beforeDeleting } from './annotation-answers.ts';
import type { Asked } from './asked.ts';
import { addNote, importFile, nameMoment, removeSave, rename } from './naming.ts';
import type { pastOf } from './past.ts';

export type Answers = {
  [Name in keyof Questions]: (
    asked: Asked,
    ...args: Parameters<Questions[Name]>
  ) => Promise<ReturnType<Questions[Name]>>;
};

const ANSWERS: Answers = {
  ...ANNOTATION_ANSWERS,
  shelf: async ({ library }) => {
    await emptyBin(library, false).catch(() => {});
    const writable = KINDS.filter(({ authoring }) => authoring).map(({ id }) => id);
    const shelf = await withAnnotations(library, await withEdits(library, await readShelf(library)));
    return { ...shelf, bundled: [...BUNDLED_GAMES], writable };
  },
  markDeleted: async ({ library }, what, id, deleted) => {
    if (deleted && what === 'game') await beforeDeleting(library, id);
    return markDeleted(library, what === 'game' ? 'cards' : 'playthroughs', id, deleted).then(
      () => true,
      (error: unknown) => (deleted && isOutOfRoom(error) ? false : Promise.reject(error)),
    );
  },
  deleteForGood: ({ library }, id) => deleteForGood(library, id),
  emptyBin: ({ library }) => emptyBin(library, true),
  takeIn: async (asked, files) => {
    const intake = await (await import('../library/intake.ts')).takeIn(asked.library, files);
    void asked.announceChange();
    return intake;
  },
  adding: async ({ library }, stop) => (await import('../library/intake.ts')).adding(library, stop),
  papers: async ({ library, open }, name, args) => {
    const { paperAnswers } = await import('../library/papers/answers.ts');
    const answers = paperAnswers(library, open?.playthrough.progress.origin.gameId);
    return (answers[name as keyof typeof answers] as (...args: unknown[]) => unknown)(...args);
  },
  backUp: async ({ library, open }, only) => (await import('../library/backup/back-up.ts')).backUp(library, only, open),
  newerVersion: ({ library, search }, address) => newerVersion(library, address, search.base).catch(() => undefined),
  rename: async (asked, id, name) => {
    await rename(asked.library, id, name);
    void asked.announceChange();
  },
  stories: async ({ search }, name, args) => {
    // A story that is played meanwhile has its own signal and progress.
    const fetching = { ...search, signal: undefined, onProgress: () => {} };
    const answers = (await import('../studio/keeping/answers.ts')).storyAnswers(fetching);
    return (answers[name as keyof typeof answers] as (...args: unknown[]) => unknown)(...args);
  },

  earlier: async (asked, beforeTurn) =>
    asked.table?.earlier?.() ?? asked.current.playthrough.passages(PAGE_TURNS, beforeTurn),
  outline: async (asked, reach, moment) => (await past(asked)).outline.around(reach, moment),
  search: async (asked, words, limit) => (await past(asked)).outline.search(words, limit),
  map: async (asked) => (await past(asked)).drawMap(),
  lexicon: async ({ current }, patient) =>
    (await import('../builder/lexicon.ts')).lexiconOf(current.playthrough, patient),
  correction: async ({ open }) => open && (await import('../builder/correction.ts')).correctionOf(open.playthrough),
  picture: async ({ current }, number) => current.playthrough.game.picture?.(number),
  sound: async ({ current }, number) =>
    (await import('../sound/decodable.ts')).decodable(current.playthrough.game.sound?.(number)),
  joinResources: async ({ library, open }, file) =>
    (await import('../library/resources/join.ts')).joinIfResources(
      library,
      file,
      open?.playthrough.progress.origin.gameId,
    ),
  saves: async ({ current }) => current.playthrough.progress.marks.saves.map(({ name, turn }) => ({ name, turn })),
  notes: ({ current }) => listNotes(current.playthrough.progress),
  consult: async (asked, id, question) => {
    const { game, progress } = asked.current.playthrough;
    if (id !== asked.current.id) throw new Problem('That story is no longer open.');
    return { gameId: progress.origin.gameId, answer: await game.consult?.(question, filesOf(asked)) };
  },
  addNote,
  nameMoment,
  removeSave,
  files: async (asked) => {
    const lists = SHOWN_FILE_USES.map(async (use) => (await filesOf(asked).list(use)).map((name) => ({ use, name })));
    return (await Promise.all(lists)).flat();
  },
  readFile: (asked, { use, name }) => filesOf(asked).read(use, name),
  importFile: async ({ current }, as, file) => importFile(current.playthrough, as, file),
  removeFile: (asked, { use, name }) => filesOf(asked).remove(use, name),
};

export function answer(asked: Asked, { name, args }: Question): Promise<unknown> {
  return (ANSWERS[name] as (asked: Asked, ...args: unknown[]) => Promise<unknown>)(asked, ...args);
}

function filesOf({ current }: Asked): GameFiles {
  return current.playthrough.progress.storage.files;
}

async function past({ current }: Asked): Promise<ReturnType<typeof pastOf>> {
  return (await import('./past.ts')).pastOf(current.playthrough);
}
