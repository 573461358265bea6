/** What the engine and a table ask of each other. */
import type { Found } from '../library/find-playthrough.ts';
import type { Navigation } from '../playthrough/protocol.ts';
import type { News, Passage, PlayerInput, Preferences } from '../protocol.ts';
import type { Network } from '../relay/network.ts';

/** One tab's place at a table across devices. While there is one, it answers all of the page's inputs. */
export interface RemoteTable {
  play(input: PlayerInput | Navigation, signal: AbortSignal): Promise<void>;
  /** The page may just have woken from sleep. */
  wake(): void;
  /** In place of the playthrough's own. */
  earlier?(): Passage[];
  close(): void;
}

export interface TableEngine {
  readonly open: Found | undefined;
  readonly preferences: Preferences;
  readonly network?: Network;
  /** The work waits for the inputs before it, and those after wait for it. */
  inTurn(work: () => Promise<void>): void;
  /** Tells whether something else had stored the playthrough, which is then read afresh. */
  catchUp(): Promise<boolean>;
  tell(news: News): void;
  /** Has the page send a `refresh`. */
  announceChange(): Promise<void>;
}
