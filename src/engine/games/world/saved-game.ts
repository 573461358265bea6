import { Decoder, Encoder } from '@msgpack/msgpack';
import { Problem } from '../../problem.ts';
import type { Preferences } from './meta/aside.ts';
import type { Differences } from './model/world.ts';
import type { Dialogue } from './parser/dialogue.ts';

export interface SavedGame {
  world: Differences;
  preferences: Preferences;
  dialogue: Dialogue;
}

const VERSION = 1;
const encoder = new Encoder();
const decoder = new Decoder();

export function pack({ world, preferences, dialogue }: SavedGame): Uint8Array {
  return encoder.encode([VERSION, world, preferences, dialogue]);
}

export function unpack(bytes: Uint8Array): SavedGame {
  const [version, world, preferences, dialogue] = decoded(bytes);
  if (typeof version === 'number' && version > VERSION) throw new Problem('This game was saved by a newer Inglenook.');
  if (version !== VERSION || !world || !preferences || !dialogue) throw new Problem('This saved game is damaged.');
  return { world, preferences, dialogue } as SavedGame;
}

function decoded(bytes: Uint8Array): unknown[] {
  try {
    return [decoder.decode(bytes)].flat();
  } catch {
    return [];
  }
}
