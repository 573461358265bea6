/** Past any of these a story is refused or its move rolled back, so that no file can exhaust the device. */

const MEGABYTE = 2 ** 20;

export const LIMITS = {
  /** In bytes, of the interpreter's WebAssembly. */
  memory: 512 * MEGABYTE,
  /** In bytes, of the part of that memory that is stored with each move. */
  image: 64 * MEGABYTE,
  /** In bytes, of the resources that a Blorb's index lists more than once. */
  repeatedResources: 128 * MEGABYTE,
  /** In bytes of JSON, of all that one move shows. */
  update: 32 * MEGABYTE,
  charactersAMove: 1_000_000,
  /** Any more wait until one of these has ended. */
  soundsAtOnce: 64,
  filesAMove: 1000,
  bytesWrittenAMove: 64 * MEGABYTE,
};

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}

export interface TimeLimit {
  seconds: number;
}

/** For one move at the command line. In the page, the player has Stop. */
export const TIME_LIMIT: TimeLimit = { seconds: 15 };

export const TRIAL_TIME_LIMIT: TimeLimit = { seconds: 3 };
