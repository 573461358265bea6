/** What a screen reader hears of menus, forms and windows: all of one when it opens, and then what changes. */
import type { Grid, Run, Text } from '../../engine/display/protocol.ts';
import { gridsOf, type Menu, menuIn, rowsOf, withoutMark } from '../../engine/parser-games/protocol.ts';
import type { Reply, View } from '../../engine/protocol.ts';
import { announcementOf, type Heard } from './announcement.ts';
import { isStatusLine, textOf } from './grid-layout.ts';
import { reflow } from './reflow.ts';

const GRAPHICS = /[\u2500-\u259f]/g;
const SENTENCE = /\p{L} \p{Ll}+.*[.!?:]["”)\]]?$/u;

export function screenAnnouncement(now: Heard, before: Heard | undefined, turn: number): string {
  const { reply, view } = now;
  const { prompt } = view;
  if (prompt.type === 'choice' || 'pause' in prompt) {
    const choices = 'choices' in prompt && prompt.choices.map((label, index) => `${index + 1}. ${label}`);
    const asked = choices ? ['Choose one:', ...choices] : ['Press Enter to continue.'];
    return [announcementOf(now, before), ...asked].join('\n').trim();
  }
  // On resume and undo the reply has no text, and the screen is one that the player has already heard.
  const isOpening = reply.type === 'start' && turn === 0;
  if (reply.rewound && reply.texts.length === 0 && !isOpening) return announcementOf(now, before);

  const old = before && !isOpening ? windowsOf(before.view) : [];
  const lines = windowsOf(view).flatMap((grid, index) => newsOf(grid, old[index], now));
  const windows: Text = { role: 'system', runs: [{ text: lines.join('\n') }] };
  // A menu comes before the words that explain it, and a room's description after the way there.
  const texts = view.prompt.type === 'key' ? [windows, ...spokenPage(reply, before)] : [...reply.texts, windows];
  return announcementOf({ reply: { ...reply, texts }, view }, before);
}

/** A menu in the text is printed afresh for every key. */
function spokenPage(reply: Reply, before: Heard | undefined): Text[] {
  const page = lastPage(reply.texts);
  const rows = rowsIn(page);
  const menu = menuIn(rows);
  if (!menu?.pointed) return page;
  const isRedrawn = hasSameItems(menu, menuIn(rowsIn(lastPage(before?.reply.texts ?? []))));
  const selected = menu.items[menu.selected]?.row;
  const lines = rows.map((row, index) => (index === selected ? selectionIn(menu) : isRedrawn ? '' : textOf(row)));
  return [{ role: 'story', runs: [{ text: lines.join('\n') }] }, ...page.filter(({ role }) => role !== 'story')];
}

function windowsOf({ status }: View): Grid[] {
  return gridsOf(status).filter((grid) => grid !== status.grid || !isStatusLine(grid));
}

/** A tap on a menu's row passes through screens that nobody sees. */
function lastPage(texts: Text[]): Text[] {
  const start = texts.findLastIndex(({ newPage, unread }) => newPage && !unread);
  return texts.filter(({ role }, index) => index >= start || role !== 'story');
}

function rowsIn(texts: Text[]): Run[][] {
  return rowsOf(texts.flatMap(({ role, runs }) => (role === 'story' ? runs : [])));
}

function newsOf(grid: Grid, old: Grid | undefined, { reply, view: { prompt } }: Heard): string[] {
  const menu = prompt.type === 'key' ? menuIn(grid.rows) : undefined;
  const oldMenu = old && menuIn(old.rows);
  const [lines, oldLines] = [spokenLines(grid), old ? spokenLines(old) : []];
  const isNew = (line: string, index: number): boolean => line !== oldLines[index];
  if (menu && !hasSameItems(menu, oldMenu)) {
    const isItem = (index: number): boolean => menu.items.some(({ row }) => row === index);
    const selected = menu.items[menu.selected]?.row;
    return lines.flatMap((line, index) =>
      index === selected ? `Selected: ${line}` : isItem(index) || isNew(line, index) ? line : [],
    );
  }
  if (menu) return [...(menu.selected === oldMenu?.selected ? [] : [selectionIn(menu)]), ...lines.filter(isNew)];

  const field = fieldIn(grid);
  const moved = field && field !== (old && fieldIn(old)) ? [`Field: ${field}`] : [];
  // With a clock running, a window changes all the time.
  if (old && prompt.type === 'key' && prompt.tickMs) return [];
  if (prompt.type === 'key' || field) {
    return [...lines.filter((line, index) => isNew(line, index) && !(old && field && line.includes(field))), ...moved];
  }

  // Over a line prompt it is a dashboard, whose prose is news and whose figures are a status line.
  const [prose, oldProse] = [reflow(grid)?.paragraphs ?? lines, old ? (reflow(old)?.paragraphs ?? oldLines) : []];
  if (!old) return prose;
  // A story that keeps its description up here answers LOOK with the heading alone.
  const said = textOf(rowsIn(reply.texts).flat()).trim();
  const isAskedFor = said !== '' && prose[0]?.startsWith(said);
  return prose.filter((line) => SENTENCE.test(line) && (isAskedFor || !oldProse.includes(line)));
}

function hasSameItems(menu: Menu, other: Menu | undefined): boolean {
  const labels = (of?: Menu): string | undefined => of?.items.map(({ label }) => label).join('\n');
  return labels(menu) === labels(other);
}

function selectionIn({ items, selected }: Menu): string {
  return `Selected: ${items[selected]?.label}`;
}

function spokenLines({ rows }: Grid): string[] {
  return rows.map((row) => spoken(withoutMark(textOf(row))));
}

/** Without the lines and signs that it is drawn with. */
function spoken(text: string): string {
  const phrases = text.replace(GRAPHICS, ' ').trim().replace(/: +/g, ': ').split(/ {2,}/);
  return phrases.filter((phrase) => /[\p{L}\p{N}]/u.test(phrase)).join(', ');
}

/** The label that the cursor stands after, with what has been typed there so far. */
function fieldIn({ rows, cursor }: Grid): string | undefined {
  const before = cursor && textOf(rows[cursor.row] ?? []).slice(0, cursor.column);
  const field = before?.match(/(?:[^ :?]+ )*[^ :?]+ ?[:?][^:?]*$/)?.[0];
  return field && spoken(field);
}
