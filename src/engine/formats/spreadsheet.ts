/**
 * Writes one sheet as an .xlsx file (ECMA-376). Its cells have types, which a CSV file's lack: there "007" opens as 7,
 * "3/4" as a date and "=1+1" as a formula, and whatever stops that also changes the text.
 */
import { strToU8, zipSync } from 'fflate';

export type Cell = string | number | undefined;

export interface Column {
  heading: string;
  /** In characters. */
  width: number;
}

/** Excel takes 32,767 UTF-16 units in a cell, and a character may be two. */
const CELL_OF_TEXT = /.{1,16000}/gsu;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Places in `cellXfs`. `quotePrefix` keeps text as text when its cell is edited. */
const STYLE = { text: 1, heading: 2 };
const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf xfId="0"/><xf xfId="0" quotePrefix="1"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** Text in the last column that is too long for a cell runs on into the cells after it. */
export function spreadsheet(name: string, columns: Column[], rows: Cell[][]): Uint8Array {
  const widths = columns.map(
    ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const lines = [columns.map(({ heading }) => heading), ...rows].map((row, at) => {
    const cells = row.flatMap((cell, column): Cell[] => {
      const pieces = typeof cell === 'string' ? (cell.match(CELL_OF_TEXT) ?? []) : [cell];
      return column === columns.length - 1 ? pieces : [pieces[0]];
    });
    const style = at === 0 ? STYLE.heading : STYLE.text;
    const written = cells.map((cell, column) => cellAt(`${lettersOf(column)}${at + 1}`, cell, style));
    return `<row r="${at + 1}">${written.join('')}</row>`;
  });
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
</Types>`,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}">
<sheets><sheet name="${escaped(name)}" sheetId="1" r:id="worksheet"/></sheets>
</workbook>`,
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${MAIN}">
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${widths.join('')}</cols>
<sheetData>${lines.join('')}</sheetData>
</worksheet>`,
  };
  const declared = (xml: string): Uint8Array => strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, declared(xml)])));
}

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function cellAt(place: string, cell: Cell, textStyle: number): string {
  if (cell === undefined) return '';
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  return `<c r="${place}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
}

function lettersOf(column: number): string {
  return (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** What XML cannot hold is written `_xHHHH_`, and so is the `_` of any text that looks like that (part 1, 22.9.2.19). */
function escaped(text: string): string {
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/giu,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
