/** Counts a story's rooms and things as they are written, before any slow work is spent on too many of them. */
import type { Path } from './paths.ts';

export const MOST_THINGS = 100_000;
export const TOO_MANY_THINGS = `A story can have at most ${MOST_THINGS.toLocaleString('en')} rooms and things.`;

/** A greater `count` is a mistake of its own. */
const MOST_COPIES = 1000;

/** The path of the first that is one too many. `data` is unchecked. */
export function firstTooMany(data: unknown): Path | undefined {
  let counted = 0;
  const among = (holder: unknown, key: string): Path | undefined => {
    for (const [id, thing] of Object.entries(mappingAt(holder, key))) {
      const found = within(thing);
      if (found) return [key, id, ...found];
    }
    return undefined;
  };
  const within = (thing: unknown): Path | undefined => {
    const { count } = Object(thing);
    counted += Number.isInteger(count) && count > 0 && count <= MOST_COPIES ? count : 1;
    counted += Object.keys(mappingAt(thing, 'scenery')).length;
    return counted > MOST_THINGS ? [] : among(thing, 'things');
  };
  const carried = within(mappingAt(data, 'player'));
  return carried ? ['player', ...carried] : (among(data, 'rooms') ?? among(data, 'things'));
}

function mappingAt(holder: unknown, key: string): object {
  const value: unknown = Object(holder)[key];
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}
