/** The parts of the GlkOte JSON protocol that emglken's Glk library speaks and Inglenook uses. */

export type GlkEvent =
  | { type: 'init'; metrics: Metrics; support: string[] }
  | { type: 'arrange'; metrics: Metrics }
  | { type: 'line'; window: number; value: string; terminator?: string }
  | { type: 'char'; window: number; value: string }
  | { type: 'hyperlink'; window: number; value: number }
  | { type: 'mouse'; window: number; x: number; y: number }
  | { type: 'timer' }
  | { type: 'sound'; snd: number; notify: number }
  | { type: 'volume'; notify: number }
  | { type: 'specialresponse'; response: 'fileref_prompt'; value: string | null };

export interface Metrics {
  width: number;
  height: number;
  gridcharwidth: number;
  gridcharheight: number;
  gridmarginx: number;
  gridmarginy: number;
  buffercharwidth: number;
  buffercharheight: number;
  buffermarginx: number;
  buffermarginy: number;
}

export interface Update {
  gen: number;
  /** Every open window, whenever any has opened, closed or moved. */
  windows?: WindowUpdate[];
  content?: ContentUpdate[];
  /** Every request that stands. */
  input?: InputRequest[];
  specialinput?: { filetype: 'data' | 'save' | 'transcript' | 'command'; filemode: string };
  /** In milliseconds, when it changes. Zero stops the timer. */
  timer?: number;
  /** Every open sound channel, whenever any has changed. It is left out if there are none. */
  schannels?: ChannelUpdate[];
  /** The story has ended. */
  disable?: boolean;
}

export interface ChannelUpdate {
  id: number;
  ops?: SoundOperation[];
}

/** A volume of 1 is full, and `dur` is in milliseconds. */
export type SoundOperation =
  | { op: 'play'; snd: number; repeats?: number; notify?: number }
  | { op: 'volume'; vol: number; dur?: number; notify?: number }
  | { op: 'stop' | 'pause' | 'unpause' };

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface WindowUpdate extends Box {
  id: number;
  type: 'buffer' | 'grid' | 'graphics';
  gridwidth?: number;
  gridheight?: number;
  /** Sent once, when the window opens. */
  styles?: StyleHints;
}

export type Css = Record<string, string | number | undefined>;

/** By selector: `.Style_note` for the characters of a style, and `.Style_note_par` for its paragraphs. */
export type StyleHints = Record<string, Css | undefined>;

export interface ContentUpdate {
  id: number;
  clear?: boolean;
  /** Of a text buffer. Each starts a new line, unless it is to be appended. */
  text?: { append?: boolean; content?: Span[] }[];
  /** Of a grid. */
  lines?: { line: number; content?: Span[] }[];
  /** Of a graphics window. */
  draw?: Drawing[];
}

export type Span = TextSpan | ImageSpan;

export interface TextSpan {
  special?: undefined;
  text: string;
  style: string;
  css_styles?: Css;
  hyperlink?: number;
}

export interface ImageSpan {
  special: 'image';
  image: number;
  /** One of these two is given. The ratio, like `winmaxwidth`, is to the window's width. */
  width?: number;
  widthratio?: number;
  winmaxwidth?: number | null;
  /** Either a height or an aspect is given. */
  height?: number;
  aspectwidth?: number;
  aspectheight?: number;
  alignment: 'inlineup' | 'inlinedown' | 'inlinecenter' | 'marginleft' | 'marginright';
  hyperlink?: number;
}

/** A fill with no colour takes the background's, and one with no rectangle covers the window. */
export type Drawing =
  | { special: 'setcolor'; color: string }
  | { special: 'fill'; color?: string; x?: number; y?: number; width?: number; height?: number }
  | { special: 'image'; image: number; x: number; y: number; width: number; height: number };

export interface InputRequest {
  id: number;
  type?: 'line' | 'char';
  maxlen?: number;
  initial?: string;
  terminators?: string[];
  /** Where the cursor is, in a grid. */
  xpos?: number;
  ypos?: number;
  hyperlink?: boolean;
  mouse?: boolean;
}
