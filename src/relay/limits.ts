export const MB = 2 ** 20;
export const DAY_SECONDS = 86_400;

/** What an owner can set. Sizes are in bytes. */
export interface Limits {
  /** One append, however many messages it holds. */
  maxEntry: number;
  maxStream: number;
  maxStore: number;
  maxStreams: number;
  /** A stream that nobody has used for this long expires, whatever it asked for. */
  maxIdleDays: number;
  /** Requests a second from one address. */
  maxRate: number;
  /** Requests that one address can make at once after a rest. */
  maxBurst: number;
  /** Requests in progress, which are nearly all long polls. */
  maxOpen: number;
  maxOpenEach: number;
  /** For a request's body to arrive and its answer to be taken, apart from a long poll's wait. */
  maxSeconds: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxEntry: 2 * MB,
  // The largest game is 256 MB, and a third more as base64.
  maxStream: 512 * MB,
  maxStore: 4096 * MB,
  maxStreams: 20_000,
  maxIdleDays: 400,
  // A household is one address. A table of four makes six requests a move, and pairing a library makes hundreds.
  maxRate: 100,
  maxBurst: 2000,
  maxOpen: 4000,
  maxOpenEach: 500,
  maxSeconds: 60,
};

/** In the largest unit that gives a whole number, as the flags take it. */
export function sizeInWords(bytes: number): string {
  const units = ['B', 'KB', 'MB', 'GB'];
  const power = units.findLastIndex((_, index) => bytes % 1024 ** index === 0);
  return `${bytes / 1024 ** power}${units[power]}`;
}

export function limitsInWords(limits: Limits): string[] {
  const [entry, stream, store] = [limits.maxEntry, limits.maxStream, limits.maxStore].map(sizeInWords);
  return [
    `It holds ${entry} an entry, ${stream} a stream, ${store} in all, and ${limits.maxStreams} streams.`,
    `A stream expires when it asked to, or after ${limits.maxIdleDays} days unused.`,
    `An address may make ${limits.maxRate} requests a second, or ${limits.maxBurst} in a burst.`,
    `${limits.maxOpenEach} requests may be open from an address and ${limits.maxOpen} in all, with ${limits.maxSeconds} s to send and receive each.`,
  ];
}
