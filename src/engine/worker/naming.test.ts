import { expect, it, vi } from 'vitest';
import { MemoryLibrary } from '../../testing/memory-library.ts';
import { testBench } from '../../testing/reader.ts';
import { Tab } from '../../testing/tab.ts';

it.each([
  ['addNote', ['a lamp'], ['first'], 1],
  ['nameMoment', [0, 'start'], ['first', 'start'], 0],
  // Catching up is a merge, and that deletes nothing.
  ['removeSave', ['first'], ['first'], 0],
])(
  'answers %s in a tab that has fallen behind, and loses nothing on catching up',
  async (question, args, saves, notes) => {
    const library = new MemoryLibrary();
    const behind = await new Tab(library.connect()).begin(testBench());
    await behind.type('count', '/save first');
    const { id } = behind.snapshot;
    await (await new Tab(library.connect()).open(id)).type('count');

    await behind.ask(question, ...args);
    await vi.waitFor(() => expect(behind.changes.at(-1)).toBe(true));
    await behind.input({ type: 'refresh' });
    const later = await new Tab(library.connect()).open(id);
    const { found } = await later.ask('search', 'a lamp', Infinity);
    expect([later.turn, (await later.saves()).sort(), found.length]).toEqual([2, saves, notes]);
  },
);
