import { create } from 'zustand';
import type { Text } from '../engine/display/protocol.ts';
import type { OpenSource } from '../engine/library/protocol.ts';
import type { Offer } from '../engine/offers/protocol.ts';
import type { Passage, Prompt, Reply, Snapshot, Told } from '../engine/protocol.ts';
import { type InputQueue, type QueueEvent, reduceQueue } from './input-queue.ts';

export interface PlayerState extends InputQueue {
  /** Counts what has been sent to the engine. News and taps from an earlier generation are stale. */
  generation: number;
  /** It is taking long enough that the player may want to stop it. */
  stalled: boolean;
  /** The last input was a single key, which has no echo. */
  keyed: boolean;
  /** Another tab has played on, and this one has not caught up yet. */
  behind: boolean;
  /** When another tab, or sync, last changed the library. */
  changedAt?: number;
  /** It has caught up, and the player has not come back to it. It stores nothing unasked, or two tabs would never rest. */
  following: boolean;
  download?: { received: number; total: number; rebuilding?: boolean };
  /** Present while a story is open. */
  snapshot?: Snapshot;
  /** The story that is open in the studio. Opening one to play leaves the studio. */
  writing?: string;
  /** The last reply that was more than a silent tick. */
  reply?: Reply;
  /** The recent part of the transcript, which is all that is mounted. */
  passages: Passage[];
  draft?: Text;
  offers: Offer[];
  /** The generation that `offers` were found for. */
  offersGeneration: number;
  /** Why some offers may be missing. */
  offersTrouble?: string;
  /** A line that has been sent, which the box goes on showing for an instant. */
  lingering?: string;
  notice?: string;
  /** What the player asked for that would lose play that is not saved, until they confirm it. */
  leaving?: () => void;
  problem?: Told & { title: string; source?: OpenSource };
}

export const CLOSED: Omit<PlayerState, 'generation'> = {
  inFlight: undefined,
  stalled: false,
  keyed: false,
  queue: [],
  returned: [],
  doubtful: undefined,
  behind: false,
  following: false,
  download: undefined,
  snapshot: undefined,
  writing: undefined,
  reply: undefined,
  passages: [],
  draft: undefined,
  offers: [],
  offersGeneration: -1,
  typed: '',
  lingering: undefined,
  notice: undefined,
  leaving: undefined,
  problem: undefined,
};

export const usePlayer = create<PlayerState>()(() => ({ generation: 0, ...CLOSED }));

export function changeQueue(event: QueueEvent): void {
  usePlayer.setState((state) => reduceQueue(state, event));
}

/** At a pause the box still takes lines, and an empty one continues. */
export function takesKeys(prompt: Prompt | undefined): boolean {
  return prompt?.type === 'key' && !prompt.pause;
}

export function textInBox({ lingering, typed }: PlayerState): string {
  return lingering ?? typed;
}
