/** What a game is sounding, as data. It is part of the view, so undo and resume put it right. */

export interface Playing {
  /** One sound at a time plays on each. */
  channel: number;
  /** For the question `sound`. */
  number: number;
  /** Tells one start of a sound from the next, so that the page begins it again. It is part of the game's state. */
  start: number;
  /** 1 is as recorded. */
  volume: number;
  repeats: number | 'for ever';
}

export interface SoundFile {
  type: string;
  bytes: Uint8Array;
}
