import type { Status } from '../../display/protocol.ts';
import { NO_LIGHT, placeName } from '../../parser-games/place-name.ts';
import type { View } from '../../protocol.ts';
import { Fault } from './fault.ts';
import type { Machine } from './machine.ts';
import { Header } from './story.ts';

export const GLOBAL_COUNT = 240;

export function placeOf(m: Machine, status: Status): View['place'] {
  const name = placeName(status);
  const room = roomOf(m, name);
  return room === 0 || name === '' || NO_LIGHT.test(name) ? undefined : { id: String(room), name };
}

/**
 * Versions 1 to 3 keep the room in the first global variable (Standard 8.2.2), and Inform does in every version.
 * Otherwise it is the object in a global whose name the status line shows. Gives 0 if there is none.
 */
export function roomOf(m: Machine, name: string): number {
  const count = m.objects.count();
  const isObject = (value: number): boolean => value >= 1 && value <= count;
  if (m.version <= 3 || m.memory.byte(Header.compiler) !== 0) return isObject(m.global(0)) ? m.global(0) : 0;
  for (let global = 0; global < GLOBAL_COUNT && name !== ''; global++) {
    if (isObject(m.global(global)) && nameOrNothing(m, m.global(global)) === name) return m.global(global);
  }
  return 0;
}

/** An object that the story never prints may have no sound name. */
export function nameOrNothing(m: Machine, object: number): string {
  try {
    return m.nameOf(object);
  } catch (error) {
    if (error instanceof Fault) return '';
    throw error;
  }
}
