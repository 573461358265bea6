import { deflateSync, inflateSync } from 'fflate';
import { applyDelta, createDelta } from 'fossil-delta';

/** A game's captured state, whole or as a Fossil delta, which stays small when bytes shift. */
export interface PackedState {
  delta: boolean;
  deflated: boolean;
  bytes: Uint8Array;
}

/** Below this, deflating costs more time than the bytes are worth. */
const DEFLATE_FROM = 1024;

export function packState(state: Uint8Array, base?: Uint8Array): PackedState {
  // A copy, because storing a view would store the whole buffer behind it.
  const bytes = base ? createDelta(base, state) : new Uint8Array(state);
  const deflated = bytes.length >= DEFLATE_FROM;
  return { delta: base !== undefined, deflated, bytes: deflated ? deflateSync(bytes, { level: 3 }) : bytes };
}

export function unpackState({ delta, deflated, bytes }: PackedState, base: Uint8Array): Uint8Array {
  const inflated = deflated ? inflateSync(bytes) : bytes;
  return delta ? applyDelta(base, inflated) : inflated;
}
