/** What the page is told of a synced library, and what it may ask. */
import type { RelayAddress } from '../relay/protocol.ts';

/** What the key goes under in a link. */
export const PAIRING = 'pair';

export const LONGEST_DEVICE_NAME = 40;

export interface SyncedDevice {
  id: string;
  name: string;
  isThis: boolean;
  /** When it last sent anything, by its own clock. */
  seenAt?: number;
}

/** Another device has done something to a story that is open here. Nothing moves until the player asks. */
export type SyncOffer = { owner: string } & (
  | { type: 'place'; turn: number; room?: string }
  /** Play went further on another branch, before the last move. The player may jump to that moment. */
  | { type: 'branch'; turn: number; room?: string; moment: number }
  /** These source files were written in on both devices. */
  | { type: 'writing'; paths: string[] }
  | { type: 'deletion'; of: 'game' | 'playthrough'; id: string }
);

/** A game that is listed here, and whose file has not come yet. */
export interface AbsentGame {
  gameId: string;
  size: number;
  /** Otherwise it comes only once the device that has it is syncing. */
  isOnRelay: boolean;
}

export interface SyncStatus {
  /** It has `ended` if the relay no longer has the library, or this device has been removed from it. */
  state: 'off' | 'on' | 'ended';
  whyEnded?: 'gone' | 'removed';
  link?: string;
  relayHost?: string;
  devices: SyncedDevice[];
  /** When this device last had all that the relay had, and the relay all of this device's. */
  syncedAt?: number;
  /** The titles of the games that have something to send, and to fetch. */
  toSend: string[];
  toFetch: string[];
  /** A device has been removed here, and the others have not been told yet. */
  isRemoving?: boolean;
  trouble?: string;
  /** What the relay has done that it should not, though that has been put right. */
  warning?: string;
  offers: SyncOffer[];
  absent: AbsentGame[];
  /** Another tab is doing the syncing. */
  isElsewhere?: boolean;
}

export const SYNC_OFF: SyncStatus = { state: 'off', devices: [], toSend: [], toFetch: [], offers: [], absent: [] };

/** Each rejects with a sentence for the player. */
export interface SyncRequests {
  /** This tab does the syncing from now on. `site` is the address of the app. */
  takeOver(site: string): Promise<void>;
  /** The playthroughs, and the stories in the studio, that any tab has open. They must not be moved. */
  setOpen(owners: string[]): Promise<void>;
  /** The page may be about to be stopped, so whatever was waiting for the next move is sent. */
  hurry(): Promise<void>;
  begin(relay: RelayAddress, deviceName: string): Promise<void>;
  /** Rejects if there is no sense in joining by that link. It asks nothing of any relay. */
  checkLink(link: string): Promise<void>;
  join(link: string, deviceName: string): Promise<void>;
  syncNow(): Promise<void>;
  acceptOffer(owner: string): Promise<void>;
  /** Fetches a game's large files, or asks the device that has them. */
  want(gameId: string): Promise<void>;
  removeDevice(id: string): Promise<void>;
  /** After the relay has lost the library. */
  sendAgain(): Promise<void>;
  /** This device stops, and keeps its library. */
  leave(): Promise<void>;
  /** Takes everything off the relay, and so every device stops. */
  erase(): Promise<void>;
}
