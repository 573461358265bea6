import { expect, it } from 'vitest';
import { worksOf } from './protocol.ts';

const card = (id: string, fields: object) => ({
  id,
  kind: 'web',
  title: 'Untitled',
  sources: [],
  addedAt: id,
  ...fields,
});

it.each([
  ['two IFIDs and no author', { ifid: 'A' }, { ifid: 'B' }, 2],
  ['two IFIDs and one author', { ifid: 'A', author: 'Ann' }, { ifid: 'B', author: 'Ann' }, 1],
  ['one IFID and two authors', { ifid: 'A', author: 'Ann' }, { ifid: 'A', author: 'Bo' }, 1],
  ['an IFID on only one', { ifid: 'A' }, {}, 1],
  ['two authors', { author: 'Ann' }, { author: 'Bo' }, 2],
])('games of one title with %s', (_, one, other, works) => {
  expect(worksOf([card('1', one), card('2', other)])).toHaveLength(works);
});
