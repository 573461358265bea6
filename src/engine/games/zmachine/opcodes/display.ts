import { trueColourOf } from '../colours.ts';
import type { Machine } from '../machine.ts';
import { signed } from '../memory.ts';
import { Font, TextStyle } from '../pen.ts';
import { EarlyFlags1, Header } from '../story.ts';
import type { Operations } from './operation.ts';

const Window = { lower: 0, upper: 1, bothAndUnsplit: -1, both: -2 } as const;
const Bleep = { high: 1, low: 2 } as const;
/** Standard 8.2: the global variables that the status line shows. */
const StatusGlobal = { place: 0, scoreOrHours: 1, movesOrMinutes: 2 } as const;

/** What redrawing a window or changing the pen is charged, in instructions. */
const REDRAW_COST = 50;

export const display = {
  split_window: (m, height) => {
    m.budget -= REDRAW_COST;
    m.screen.split(Math.max(signed(height), 0));
    if (m.version === 3) m.screen.eraseUpper();
  },
  set_window: (m, window) => m.screen.select(window === Window.upper),
  erase_window: (m, operand) => {
    const window = signed(operand);
    m.budget -= REDRAW_COST;
    if (window === Window.bothAndUnsplit) m.screen.eraseAndUnsplit();
    if (window === Window.lower || window === Window.both) m.screen.eraseLower();
    if (window === Window.upper || window === Window.both) m.screen.eraseUpper();
  },
  erase_line: (m, value) => {
    if (value === 1) m.screen.eraseRestOfLine();
  },
  set_cursor: (m, row, column) => m.screen.moveCursor(signed(row) - 1, signed(column) - 1),
  get_cursor: (m, array) => {
    m.memory.setWord(array, m.screen.upper.row + 1);
    m.memory.setWord(array + 2, m.screen.upper.column + 1);
  },

  set_text_style: (m, style) => {
    m.budget -= REDRAW_COST;
    m.screen.changePen({ styles: style === TextStyle.roman ? style : m.screen.pen.styles | style });
  },
  set_font: (m, font) => {
    const previous = m.screen.pen.font;
    const available = font === Font.normal || font === Font.graphics || font === Font.fixed;
    if (available) m.screen.changePen({ font });
    m.store(available || font === 0 ? previous : 0);
  },
  set_colour: (m, foreground, background) => m.screen.setColours(trueColourOf(foreground), trueColourOf(background)),
  set_true_colour: (m, foreground, background) => m.screen.setColours(signed(foreground), signed(background)),
  // The page and the terminal wrap text themselves.
  buffer_mode: () => {},
  show_status: drawStatusLine,

  sound_effect: (m, sound, effect, volume, routine) => {
    if (sound === Bleep.high || m.operandCount === 0) m.bleep = 'high';
    else if (sound === Bleep.low) m.bleep = 'low';
    else m.speaker?.effect(sound, effect, volume, routine);
  },
} satisfies Operations;

export function drawStatusLine(m: Machine): void {
  if (m.version > 3) return;
  const first = signed(m.global(StatusGlobal.scoreOrHours));
  const second = m.global(StatusGlobal.movesOrMinutes);
  const timeGame = m.version === 3 && m.memory.byte(Header.flags1) & EarlyFlags1.timeGame;
  const time = `${first % 12 || 12}:${String(second).padStart(2, '0')} ${first < 12 ? 'am' : 'pm'}`;
  const place = m.global(StatusGlobal.place);
  m.screen.statusLine = {
    left: place <= 0xff ? m.nameOf(place) : '',
    right: timeGame ? `Time: ${time}` : `Score: ${first}  Moves: ${second}`,
  };
}
