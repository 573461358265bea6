import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { spreadsheet } from './spreadsheet.ts';

function cellsOf(...row) {
  const file = spreadsheet(
    'Sheet',
    row.map(() => ({ heading: 'Heading', width: 10 })),
    [row],
  );
  const sheet = strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml']);
  return [...sheet.matchAll(/<c r="([A-Z]+)2"(?: s="1" t="(\w+)")?>(.*?)<\/c>/gs)].map(([, column, type, content]) => ({
    column,
    type,
    content: content.replace(/<[^>]*>/g, ''),
  }));
}

it.each([
  ...['=1+1', '+44', '-1', '@home', '007', '1e5', '3/4', 'May 1', 'TRUE', "'Tis", ' 雪, é\n😀 '].map((text) => [
    text,
    text,
  ]),
  ['"A" & <b>', '&#34;A&#34; &#38; &#60;b&#62;'],
  ['bell\u0007 half\ud83d', 'bell_x0007_ half_xD83D_'],
  ['_x0041_', '_x005F_x0041_'],
])('writes %j as text', (text, content) => {
  expect(cellsOf(text)).toEqual([{ column: 'A', type: 'inlineStr', content }]);
});

it('writes a number as one, and leaves a blank cell out', () => {
  expect(cellsOf(undefined, '', 7.5)).toEqual([{ column: 'C', type: undefined, content: '7.5' }]);
});

it('runs text that no cell could hold on into the next cells', () => {
  const text = '😀'.repeat(20_000) + 'x'.repeat(420_000);
  const cells = cellsOf(text);
  expect(cells.map(({ content }) => content).join('')).toBe(text);
  expect(Math.max(...cells.map(({ content }) => content.length))).toBeLessThanOrEqual(32_767);
  expect(cells.slice(-3).map(({ column }) => column)).toEqual(['Z', 'AA', 'AB']);
});
