/** Where devices meet: append-only streams of sealed entries. It is trusted with nothing, and may fail in any way. */
import { Problem } from '../problem.ts';

/** Offsets are the relay's own, but for these two. */
export const START = '-1';
export const NOW = 'now';

export interface Read {
  /** An entry that is not even bytes is given as empty, so that it fails to unseal as any other forgery does. */
  entries: Uint8Array[];
  /** Where to read from next. */
  next: string;
  /** The relay gives a long stream a part at a time. */
  hasMore: boolean;
}

export interface Reading {
  /** If there is nothing new, waits a while for something. */
  wait?: boolean;
  signal?: AbortSignal;
}

/** Each of these throws a `RelayFault`, or the reason of a signal that has aborted. None tries again by itself. */
export interface Relay {
  /** Does nothing if the stream is there. It expires once nobody has used it for `idleSeconds`. */
  create(stream: string, idleSeconds: number): Promise<void>;
  /** All or none. Together they may be `LARGEST_ENTRY` bytes. */
  append(stream: string, entries: Uint8Array[]): Promise<void>;
  read(stream: string, from: string, reading?: Reading): Promise<Read>;
  /** Does nothing if the stream is not there. */
  remove(stream: string): Promise<void>;
}

const FAULTS = {
  down: 'The relay is not answering.',
  missing: 'The relay no longer has this.',
  lost: 'The relay has lost its place.',
  full: 'The relay is full.',
  busy: 'The relay is too busy just now.',
  locked: 'The relay needs its owner’s token.',
  forbidden: 'The relay does not serve this site.',
  garbled: 'What answered at that address is not a working relay.',
};

/** `missing` is of a stream. `lost` is of an offset, as when a stream has been removed and made again. */
export type Fault = keyof typeof FAULTS;

export class RelayFault extends Problem {
  readonly fault: Fault;

  constructor(fault: Fault, message: string = FAULTS[fault]) {
    super(message);
    this.fault = fault;
  }
}

export function isFault(error: unknown, ...faults: Fault[]): boolean {
  return error instanceof RelayFault && faults.includes(error.fault);
}
