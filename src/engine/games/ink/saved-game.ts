import { encode } from '@msgpack/msgpack';
import { checkStateVersion, damagedState, decodeState } from '../../formats/state-version.ts';
import type { Sounding } from './sounding.ts';
import type { StoryState } from './story-state.ts';

const VERSION = 1;

export interface SavedGame {
  story: StoryState;
  sounding: Sounding;
}

export function pack(saved: SavedGame): Uint8Array {
  return encode({ version: VERSION, ...saved });
}

export function unpack(bytes: Uint8Array): SavedGame {
  const { version, story, sounding } = decodeState(bytes) as Partial<SavedGame> & { version?: unknown };
  checkStateVersion(version, VERSION);
  if (typeof story?.json !== 'string' || !Array.isArray(story.negatives) || !Array.isArray(sounding?.playing))
    throw damagedState();
  return { story, sounding };
}
