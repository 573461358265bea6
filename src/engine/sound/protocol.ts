/** What a game is sounding, as data. It is part of the view, so undo and resume put it right. */

export interface Playing {
  /** One sound at a time plays on each. */
  channel: number;
  /** For the question `sound`. */
  number: number;
  /** Tells one start of a sound from the next, so that the page begins it again. It is part of the game's state. */
  start: number;
  /** 1 is as recorded. During a fade, it is where the fade will end. */
  volume: number;
  repeats: number | 'for ever';
  paused?: boolean;
  /** The game wants a `finished` input at the sound's end, and could take one now. */
  awaited?: boolean;
}

/** A gradual change of a channel's volume. It goes on whether or not anything is playing there. */
export interface Fade {
  channel: number;
  /** As a sound's, and never the same as one. */
  start: number;
  /** Absent if it cut another fade short, and so begins wherever that one had got to. */
  from?: number;
  to: number;
  ms: number;
  awaited?: boolean;
}

/** The sound or the fade with this `start` has run its course. It is recorded as any input is, and takes no turn. */
export interface Finished {
  type: 'finished';
  start: number;
}

export interface SoundFile {
  type: string;
  bytes: Uint8Array;
}
