/** What a story has on show and is waiting for. The interpreter sends only changes, so the whole is kept here. */
import type { Run, Size, Text } from '../../display/protocol.ts';
import { type Canvas, draw, FIRST_BACKGROUND, resize } from './canvas.ts';
import { type Channels, updateChannels } from './channels.ts';
import type { FilePrompt } from './file-paths.ts';
import type { Box, ContentUpdate, GlkEvent, InputRequest, StyleHints, Update, WindowUpdate } from './glkote.ts';
import type { Pictures } from './pictures.ts';
import { runsOf } from './styles.ts';

export type TextWindow = Box & { id: number; type: 'buffer'; hints: StyleHints; runs: Run[] };
export type GridWindow = Box & {
  id: number;
  type: 'grid';
  hints: StyleHints;
  columns: number;
  rows: Run[][];
  /** It has held a link or waited for a click. */
  interactive: boolean;
};
export type GlkWindow = TextWindow | GridWindow | (Box & Canvas & { id: number; type: 'graphics' });

export interface Screen {
  generation: number;
  size: Size;
  windows: GlkWindow[];
  /** The text buffer that is the transcript. Its text is handed on, and not kept. */
  main?: number;
  requests: InputRequest[];
  /** The window that the player has chosen to type in next. */
  focus?: number;
  filePrompt?: FilePrompt;
  timerMs?: number;
  channels?: Channels;
  ended?: boolean;
  /** The last line in the main window that was set as a subheading, which by custom names a room. */
  heading?: string;
}

/** How much of its latest text a side window keeps. */
const MOST_KEPT_RUNS = 600;

/** A window that takes the commands is the main one, unless it is a mere strip beside one this many times its size. */
const INPUT_WEIGHT = 3;

export function blankScreen(): Screen {
  return { generation: 0, size: { width: 0, height: 0 }, windows: [], requests: [] };
}

export function isShown({ width, height }: Box): boolean {
  return width > 0 && height > 0;
}

/** Several windows may want the keyboard. The player's choice comes first, then a line, then the main window. */
export function keyboardRequest({ requests, main, focus }: Screen): InputRequest | undefined {
  const typed = requests.filter(({ type }) => type);
  const rank = ({ id, type }: InputRequest): number => (type === 'line' ? 0 : 2) + (id === main ? 0 : 1);
  return typed.find(({ id }) => id === focus) ?? typed.sort((a, b) => rank(a) - rank(b))[0];
}

/** Gives what the update adds to the transcript. */
export function updateScreen(screen: Screen, event: GlkEvent, update: Update, pictures: Pictures): Text[] {
  screen.generation = update.gen;
  screen.ended = update.disable;
  screen.requests = update.input ?? [];
  screen.filePrompt = update.specialinput && filePromptOf(update.specialinput);
  if (event.type === 'line' || event.type === 'char') screen.focus = undefined;
  if ('metrics' in event) screen.size = { width: event.metrics.width, height: event.metrics.height };
  if (update.timer !== undefined) screen.timerMs = update.timer || undefined;
  if (update.schannels) screen.channels = updateChannels(screen.channels, update.schannels);
  if (update.windows) {
    const before = new Map(screen.windows.map((open) => [open.id, open]));
    screen.windows = update.windows.map((sent) => arranged(sent, before.get(sent.id))).sort((a, b) => a.id - b.id);
  }

  const changes = new Map(update.content?.map((content) => [content.id, content]));
  for (const open of screen.windows) {
    const content = changes.get(open.id) ?? { id: open.id };
    if (open.type === 'buffer') print(open, content, pictures);
    else if (open.type === 'grid') writeRows(open, content, screen.requests, pictures);
    else if (content.draw) draw(open, content.draw, pictures);
  }

  const buffers = screen.windows.filter((open) => open.type === 'buffer');
  const main = chooseMain(buffers, screen);
  screen.main = main?.id;
  for (const side of buffers) if (side !== main) side.runs = side.runs.slice(-MOST_KEPT_RUNS);
  if (!main) return [];
  const content = changes.get(main.id);
  screen.heading = headingIn(content) ?? screen.heading;
  const runs = main.runs.splice(0);
  const newPage = event.type !== 'init' && content?.clear;
  return runs.length > 0 || newPage ? [{ role: 'story', runs, ...(newPage && { newPage }) }] : [];
}

function filePromptOf({ filetype, filemode }: NonNullable<Update['specialinput']>): FilePrompt {
  return {
    type: 'file',
    use: filetype === 'command' ? 'commands' : filetype,
    mode: filemode === 'read' ? 'read' : 'write',
  };
}

function arranged(sent: WindowUpdate, before: GlkWindow | undefined): GlkWindow {
  const { id, type, left, top, width, height, styles: hints = {}, gridwidth: columns = 0, gridheight = 0 } = sent;
  const box = { id, left, top, width, height };
  if (type === 'buffer') return { type, hints, runs: [], ...(before?.type === type && before), ...box };
  if (type === 'grid') {
    const grid = { type, hints, rows: [], interactive: false, ...(before?.type === type && before) };
    return { ...grid, ...box, columns, rows: Array.from({ length: gridheight }, (_, row) => grid.rows[row] ?? []) };
  }
  const canvas =
    before?.type === type ? before : { type, background: FIRST_BACKGROUND, strokes: [], width: 0, height: 0 };
  resize(canvas, box);
  return { ...canvas, ...box };
}

function print(buffer: TextWindow, { clear, text = [] }: ContentUpdate, pictures: Pictures): void {
  if (clear) buffer.runs = [];
  const { runs } = buffer;
  for (const [index, { append, content = [] }] of text.entries()) {
    const lineBreak = append || (clear && index === 0) ? [] : [{ text: '\n' }];
    for (const run of [...lineBreak, ...runsOf(content, buffer, pictures)]) {
      const last = runs.at(-1);
      if (last && !last.style && run.text === '\n') last.text += run.text;
      else runs.push(run);
    }
  }
}

function writeRows(grid: GridWindow, change: ContentUpdate, requests: InputRequest[], pictures: Pictures): void {
  if (change.clear) grid.rows = grid.rows.map(() => []);
  for (const { line, content = [] } of change.lines ?? []) {
    grid.rows[line] = runsOf(content, grid, pictures);
    grid.interactive ||= content.some(({ hyperlink }) => hyperlink);
  }
  grid.interactive ||= requests.some(({ id, mouse }) => id === grid.id && mouse);
}

/** The main window stays so for as long as it is on show, or there is no other. */
function chooseMain(buffers: TextWindow[], { main, requests }: Screen): TextWindow | undefined {
  const current = buffers.find(({ id }) => id === main);
  if (current && isShown(current)) return current;
  const weight = ({ id, width, height }: TextWindow): number =>
    width * height * (requests.some((request) => request.id === id && request.type) ? INPUT_WEIGHT : 1);
  return buffers.filter(isShown).sort((a, b) => weight(b) - weight(a))[0] ?? current ?? buffers[0];
}

function headingIn(content: ContentUpdate | undefined): string | undefined {
  const headings = (content?.text ?? []).flatMap(({ content: [first] = [] }) =>
    first && !first.special && first.style === 'subheader' ? [first.text] : [],
  );
  return headings.at(-1)?.trim() || undefined;
}
