/** What the page is told of a table across devices, and what it may ask of it. */
import type { RelayAddress } from '../relay/protocol.ts';

/** In seconds, for each decision. */
export const TIME_LIMITS = [30, 60, 120] as const;

export function limitInWords(seconds: number): string {
  return seconds < 60 ? `${seconds} seconds` : seconds === 60 ? 'a minute' : `${seconds / 60} minutes`;
}

export const LONGEST_GUEST_NAME = 20;

export interface TableSeat {
  name: string;
  is: 'host' | 'guest' | 'bot';
  isPresent: boolean;
  hasStandIn: boolean;
  /** Play is waiting for them. */
  isAsked: boolean;
}

/** Somebody wants to go back or forward on the timeline, which the other people must agree to. */
export interface Proposal {
  by: number;
  /** What they want to do, to follow "asks to". */
  words: string;
  undecided: number[];
}

/** The table as the host tells it to one person. */
export interface TableState {
  isGathering: boolean;
  seats: TableSeat[];
  /** That person's own. Without one they see nothing of the game. */
  seat?: number;
  /** Why they could not be seated, if they tried to be. */
  whyUnseated?: string;
  /** For the host alone: those who are here, and have no seat. */
  standing: { id: string; name: string }[];
  timeLimit?: number;
  proposal?: Proposal;
}

/** `Snapshot.table`. */
export interface TableSnapshot {
  isHost: boolean;
  /** Absent until the host has been heard from. */
  state?: TableState;
  /** A host's, once they have asked for it. */
  link?: string;
  /** A guest's, once they have given it. Until then nothing connects. */
  name?: string;
  /** This guest's own device is the host, in some other tab. */
  isOwn?: boolean;
  /** Where the relay is, for a guest to know before they join. */
  relayHost?: string;
  /** Why this device is out of touch with the others, if it is. */
  trouble?: string;
  /** Another tab has taken over as the host. */
  isElsewhere?: boolean;
  /** A move has been sent, and the host has not answered. */
  isSending?: boolean;
  /** When this person's time runs out, by this device's clock. */
  deadline?: number;
  /** Counts the times that others' play has changed this person's question. A line says how many its writer had seen. */
  turnovers: number;
}

/** What a guest may ask. The host may too. */
export type SeatRequest =
  | { type: 'vote'; agrees: boolean }
  /** A guest may ask this only of their own seat. */
  | { type: 'stand-in'; seat: number; on: boolean };

export type HostRequest =
  | { type: 'deal' }
  | { type: 'time-limit'; seconds?: number }
  /** Gives somebody who is standing a bot's seat, or that of a person who is away. */
  | { type: 'seat'; id: string; seat: number }
  /** Before the deal. */
  | { type: 'unseat'; seat: number };

export type TableRequest =
  | SeatRequest
  | HostRequest
  /** The host opens the table to others, or moves it to another relay. */
  | { type: 'invite'; relay: RelayAddress }
  | { type: 'join'; name: string };
