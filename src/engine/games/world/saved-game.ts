import { Encoder } from '@msgpack/msgpack';
import type { Status } from '../../display/protocol.ts';
import { checkStateVersion, damagedState, decodeState } from '../../formats/state-version.ts';
import type { Page } from './language/pages.ts';
import type { Preferences } from './meta/aside.ts';
import type { Differences } from './model/world.ts';
import type { Dialogue } from './parser/dialogue.ts';

export interface SavedGame {
  world: Differences;
  preferences: Preferences;
  dialogue: Dialogue;
  held?: Held | undefined;
  /** For the author: the rules that the last turn tried. */
  tried?: string[] | undefined;
}

/** The rest of a reply, which waits behind a pause. The turn itself is over. */
export interface Held {
  pages: Page[];
  /** As it was before the turn, so that it gives nothing away. */
  status: Status;
  /** The rest of a chain of commands. */
  next: string;
}

const VERSION = 1;
const encoder = new Encoder({ ignoreUndefined: true });

export function pack({ world, preferences, dialogue, held, tried }: SavedGame): Uint8Array {
  return encoder.encode([VERSION, world, preferences, dialogue, ...(held || tried ? [{ held, tried }] : [])]);
}

export function unpack(bytes: Uint8Array): SavedGame {
  const [version, world, preferences, dialogue, more]: unknown[] = [decodeState(bytes)].flat();
  checkStateVersion(version, VERSION);
  if (!world || !preferences || !dialogue) throw damagedState();
  return { ...(more as object), world, preferences, dialogue } as SavedGame;
}
