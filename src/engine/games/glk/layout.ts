/** Arranges a story's windows for the player: grids over the text make the status line, and the rest are panes. */
import type { Grid, Pane, Run, Size, Status } from '../../display/protocol.ts';
import type { Box, Metrics } from './glkote.ts';
import { type GlkWindow, type GridWindow, isShown, keyboardRequest, type Screen } from './screen.ts';

/** Until the page says otherwise: 80 columns by 30 rows, as stories expect. */
export const FIRST_SIZE: Size = { width: 816, height: 608 };

/** On a screen narrower than this, a grid's cells are made smaller so that a status line still has room. */
const NARROW = 600;

const STATUS_LINE_ROWS = 2;

export function metricsOf({ width, height }: Size): Metrics {
  const [gridcharwidth, gridcharheight] = width < NARROW ? [7, 15] : [10, 20];
  const buffer = { buffercharwidth: 8, buffercharheight: 24, buffermarginx: 24, buffermarginy: 16 };
  return { width, height, gridcharwidth, gridcharheight, gridmarginx: 16, gridmarginy: 8, ...buffer };
}

export function statusOf(screen: Screen): Status {
  const shown = screen.windows.filter(isShown);
  const main = shown.find(({ id }) => id === screen.main);
  const text = main ?? { left: 0, top: screen.size.height, width: screen.size.width, height: 0 };
  const overText = shown
    .filter((open) => open.type === 'grid')
    .filter((grid) => !grid.interactive && grid.top < text.top && spans(grid, text))
    .sort((a, b) => a.top - b.top);
  const others = shown.filter((open) => open !== main && !overText.some((grid) => grid === open));
  const placed = others.map((open) => ({ box: open, pane: paneOf(open, screen) }));
  const transcript: Placed = { box: text, pane: { type: 'transcript', width: text.width, height: text.height } };
  const linking = screen.ended ? [] : screen.requests.flatMap(({ id, hyperlink }) => (hyperlink ? id : []));
  const grid = overText.length > 0 ? stacked(overText.map((open) => gridOf(open, screen))) : undefined;
  // The page can set a status line in any width, but a taller grid must be drawn for the room that there is.
  const isTall = (grid?.rows.length ?? 0) > STATUS_LINE_ROWS;
  return {
    grid,
    panes: placed.length > 0 || isTall ? { root: arrange([...placed, transcript]), screen: screen.size } : undefined,
    linking: linking.length > 0 ? linking : undefined,
  };
}

function spans(over: Box, under: Box): boolean {
  return over.left <= under.left && over.left + over.width >= under.left + under.width;
}

function gridOf({ id, columns, rows }: GridWindow, { requests }: Screen): Grid {
  const { xpos: column, ypos: row } = requests.find((request) => request.id === id && request.type === 'line') ?? {};
  const cursor = row === undefined || column === undefined ? undefined : { row, column };
  return { columns, rows: rightWayRound(rows.map((runs) => clipped(runs, columns))), cursor };
}

/** Stories fill a status window with reverse video to set it off from the text, which the page does in its own way. */
function rightWayRound(rows: Run[][]): Run[][] {
  if (!rows.every(([first]) => first?.style?.reverse)) return rows;
  const turned = ({ text, style = {} }: Run): Run => ({
    text,
    style: { ...style, reverse: !style.reverse, colour: style.background, background: style.colour },
  });
  return rows.map((row) => row.map(turned));
}

/** A grid that has been narrowed is not sent again. */
function clipped(row: readonly Run[], columns: number): Run[] {
  let room = columns;
  return row.flatMap((run) => {
    const kept = [...run.text].slice(0, room);
    room -= kept.length;
    return kept.length > 0 ? [{ ...run, text: kept.join('') }] : [];
  });
}

function stacked(grids: Grid[]): Grid {
  const whole: Grid = { columns: Math.max(...grids.map(({ columns }) => columns)), rows: [] };
  for (const { rows, cursor } of grids) {
    if (cursor) whole.cursor = { ...cursor, row: whole.rows.length + cursor.row };
    whole.rows.push(...rows);
  }
  return whole;
}

function paneOf(open: GlkWindow, screen: Screen): Pane {
  const common = { window: open.id, width: open.width, height: open.height };
  const takesClicks = !screen.ended && screen.requests.some(({ id, mouse }) => id === open.id && mouse);
  const waiting = !screen.ended && screen.requests.find(({ id, type }) => id === open.id && type);
  const wantsKeys = Boolean(waiting) && waiting !== keyboardRequest(screen);
  if (open.type === 'buffer')
    return { ...common, type: 'text', texts: [{ role: 'story', runs: open.runs }], wantsKeys };
  if (open.type === 'grid') return { ...common, type: 'grid', grid: gridOf(open, screen), takesClicks, wantsKeys };
  return { ...common, type: 'canvas', strokes: open.strokes, takesClicks };
}

interface Placed {
  box: Box;
  pane: Pane;
}

/** The interpreter gives only each window's rectangle. Glk makes them by straight cuts, which are found again here. */
function arrange(placed: Placed[]): Pane {
  const [first, second] = placed;
  if (first && !second) return first.pane;
  const [stack, abreast] = [bands(placed, 'top', 'height'), bands(placed, 'left', 'width')];
  const isRow = stack.length === 1 && abreast.length > 1;
  const groups = isRow ? abreast : stack.length > 1 ? stack : placed.map((one) => [one]);
  const parts = groups.map(arrange);
  const measure = (side: keyof Size, adds: boolean): number =>
    parts.reduce((total, part) => (adds ? total + part[side] : Math.max(total, part[side])), 0);
  return { type: isRow ? 'row' : 'column', parts, width: measure('width', isRow), height: measure('height', !isRow) };
}

/** Groups the windows between the cuts that run right across them. */
function bands(placed: Placed[], start: 'top' | 'left', length: keyof Size): Placed[][] {
  const groups: Placed[][] = [];
  let end = -Infinity;
  for (const one of placed.toSorted((a, b) => a.box[start] - b.box[start])) {
    if (one.box[start] >= end) groups.push([]);
    groups.at(-1)?.push(one);
    end = Math.max(end, one.box[start] + one.box[length]);
  }
  return groups;
}
