import { emptyBin, markDeleted, readShelf } from '../library/shelf.ts';
import { Problem } from '../problem.ts';
import { FILE_USES, PAGE_TURNS, type Question, type Questions } from '../protocol.ts';
import type { Found, Search } from './find-playthrough.ts';

const LARGEST_SAVE = 64 * 2 ** 20;

export interface Asked {
  readonly current: Found;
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

  earlier: ({ current }, beforeTurn) => current.playthrough.passages(PAGE_TURNS, beforeTurn),
  saves: async ({ current }) => current.playthrough.progress.saves.map(({ name, turn }) => ({ name, turn })),
  files: async ({ current }) => {
    const { files } = current.playthrough.surroundings.storage;
    const lists = FILE_USES.map(async (use) => (await files.list(use)).map((name) => ({ use, name })));
    return (await Promise.all(lists)).flat();
  },
  readFile: ({ current }, { use, name }) => current.playthrough.surroundings.storage.files.read(use, name),
  importFile: async ({ current: { playthrough } }, { use, name }, file) => {
    if (file.size > LARGEST_SAVE) throw new Problem('That file is too large for a story to read.');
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
