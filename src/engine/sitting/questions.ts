import { emptyBin, markDeleted, readShelf } from '../library/shelf.ts';
import { LARGEST_STORY_FILE } from '../library/storage.ts';
import { Problem } from '../problem.ts';
import { FILE_USES, PAGE_TURNS, type Question, type Questions } from '../protocol.ts';
import { newerVersion } from './fetch-game.ts';
import type { Found, Search } from './find-playthrough.ts';
import type { pastOf } from './past.ts';

export interface Asked {
  readonly current: Found;
  readonly open: Found | undefined;
  readonly search: Search;
}

type Answers = {
  [Name in keyof Questions]: (
    asked: Asked,
    ...args: Parameters<Questions[Name]>
  ) => Promise<ReturnType<Questions[Name]>>;
};

const ANSWERS: Answers = {
  shelf: async () => {
    await emptyBin(false).catch(() => {});
    return readShelf();
  },
  markDeleted: (_, what, id, deleted) => markDeleted(what === 'game' ? 'cards' : 'playthroughs', id, deleted),
  emptyBin: () => emptyBin(true),
  takeIn: async (_, files) => (await import('./intake.ts')).takeIn(files),
  backUp: async ({ open }, playthrough) => (await import('./back-up.ts')).backUp(playthrough, open),
  newerVersion: ({ search }, address) => newerVersion(address, search.base).catch(() => undefined),

  earlier: ({ current }, beforeTurn) => current.playthrough.passages(PAGE_TURNS, beforeTurn),
  outline: async (asked) => (await past(asked)).outline.whole(),
  search: async (asked, words) => (await past(asked)).outline.search(words),
  map: async (asked) => (await past(asked)).surveyor.map(),
  nameMoment: async ({ current: { playthrough } }, moment, name) => {
    const { progress } = playthrough;
    progress.addSave(name, { turn: (await progress.timeline.moment(moment)).turn, position: { moment } });
    await progress.autosave();
  },
  picture: async ({ current }, number) => current.playthrough.picture(number),
  saves: async ({ current }) => current.playthrough.progress.saves.map(({ name, turn }) => ({ name, turn })),
  files: async ({ current }) => {
    const { files } = current.playthrough.surroundings.storage;
    const lists = FILE_USES.map(async (use) => (await files.list(use)).map((name) => ({ use, name })));
    return (await Promise.all(lists)).flat();
  },
  readFile: ({ current }, { use, name }) => current.playthrough.surroundings.storage.files.read(use, name),
  importFile: async ({ current: { playthrough } }, { use, name }, file) => {
    if (file.size > LARGEST_STORY_FILE) throw new Problem('That file is too large for a story to read.');
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (use === 'save') playthrough.checkSave(bytes);
    const { files } = playthrough.surroundings.storage;
    const taken = await files.list(use);
    let free = name;
    for (let copy = 2; taken.includes(free); copy++) free = `${name} ${copy}`;
    await files.write(use, free, bytes);
    return free;
  },
};

export function answer(asked: Asked, { name, args }: Question): Promise<unknown> {
  return (ANSWERS[name] as (asked: Asked, ...args: unknown[]) => Promise<unknown>)(asked, ...args);
}

async function past({ current }: Asked): Promise<ReturnType<typeof pastOf>> {
  return (await import('./past.ts')).pastOf(current.playthrough);
}
