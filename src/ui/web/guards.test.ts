import { expect, it, vi } from 'vitest';
import { LIMITS, type Report } from '../../engine/games/web/protocol.ts';
import { readMessage } from './messages.ts';
import { MoveQueue } from './move-queue.ts';
import { linkIn, withWant } from './outside.ts';
import { OwnSaves } from './own-saves.ts';

it.each([
  null,
  'ready',
  { type: 'open', source: {} },
  { type: 'moved', session: '[]', seed: -1, label: '', text: '' },
  { type: 'shown', session: 'x'.repeat(LIMITS.session + 1), text: '' },
  { type: 'saved', changes: new Array(2 ** 31) },
  { type: 'saved', changes: [['save', 'slot', '']] },
  { type: 'download', name: 'a', file: {} },
])('malformed message %# is dropped', (data) => expect(readMessage(data)).toBeUndefined());

it('only a link to another site, or a letter, is offered', () => {
  const refused = [
    'javascript:alert(1)',
    'data:text/html,a',
    'blob:null/a',
    'file:///a',
    'https://a@b.test/',
    location.href,
  ];
  expect(refused.map(linkIn)).toEqual(refused.map(() => undefined));
  expect(linkIn('https://b.test/a b')).toBe('https://b.test/a%20b');
});

it('a story cannot have anything but a plain site written into its policy', () => {
  const forged = ['https://*.test', 'https://a.test;script-src', 'https:', '*', 'ws://a.test', location.origin];
  expect(forged.flatMap((address) => withWant([], address, 'img-src'))).toEqual([]);
  expect(withWant([], 'https://a.test/x', 'constructor')).toEqual([
    { site: 'https://a.test', things: ['data'], mayBeAllowed: false },
  ]);
});

it('a story that moves by itself for ever is recorded only so far, and its latest move is kept at a touch', () => {
  const moveOf = (id: number): Report => ({
    type: 'move',
    label: `${id}`,
    text: '',
    bookmark: { id: '', page: '', seed: 0, session: '[]' },
  });
  const queue = new MoveQueue();
  const taken = Array.from({ length: 500 }, (_, id) => queue.add(moveOf(id)) ?? queue.take(false));
  expect(taken.filter(Boolean)).toHaveLength(60);
  expect([queue.take(true), queue.take(true)]).toEqual([moveOf(499), undefined]);
});

it('saves past the limit are refused, and one that a full disk refuses goes with the next', async () => {
  const keeper = {
    read: async () => [],
    write: vi.fn().mockRejectedValueOnce(new Error('Full.')),
    onTrouble: vi.fn(),
    onFull: vi.fn(),
  };
  const saves = new OwnSaves(keeper);
  saves.change([['storage', 'huge', 'x'.repeat(LIMITS.saves)]]);
  expect(keeper.onFull).toHaveBeenCalledOnce();
  saves.change([['storage', 'a', '1']]);
  await vi.waitFor(() => expect(keeper.onTrouble).toHaveBeenLastCalledWith(expect.stringContaining('Full.')));
  expect(await saves.read()).toEqual([['storage', 'a', '1']]);
  saves.change([['storage', 'b', '2']]);
  await vi.waitFor(() => expect(keeper.onTrouble).toHaveBeenLastCalledWith(undefined));
  expect(keeper.write.mock.lastCall[0].map(([, name]) => name)).toEqual(['a', 'b']);
});
