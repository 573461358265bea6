import { type Cell, spreadsheet } from '../../formats/spreadsheet.ts';
import type { RatingRow } from './protocol.ts';

const COLUMNS: [heading: string, width: number, cell: (row: RatingRow) => Cell][] = [
  ['Title', 40, ({ title }) => title],
  ['Author', 26, ({ author }) => author],
  ['Rating', 8, ({ rating }) => rating],
  ['Status', 10, ({ status }) => status],
  ['Minutes played', 16, ({ playedMs }) => Math.floor(playedMs / 6000) / 10],
  ['Collections', 22, ({ collections }) => collections.join(', ')],
  ['IFID', 22, ({ ifid }) => ifid],
  ['Note', 80, ({ note }) => note],
];

export function ratingsSheet(rows: RatingRow[]): Uint8Array {
  return spreadsheet(
    'Ratings',
    COLUMNS.map(([heading, width]) => ({ heading, width })),
    rows.map((row) => COLUMNS.map(([, , cell]) => cell(row))),
  );
}
