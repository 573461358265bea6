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

/** A line's indent, its key if it has a plain one, and the first character of any value after that. */
const LINE = /^( *)(?=[^\s#])(?:([\p{L}\p{N}_-]{1,200}):(?=\s|$) *([^\s#]?))?/gmu;

/**
 * Where each room and thing is that has a line of its own. Parsing that many takes seconds, and this takes a glance.
 * It misses any that are written in another way, which `firstTooMany` then finds.
 */
export function* thingsAtAGlance(text: string): Generator<number> {
  const story = { indent: -1, holds: 'story' };
  const open = [story];
  for (const { 1: spaces = '', 2: key, 3: value, index } of text.matchAll(LINE)) {
    while (spaces.length <= (open.at(-1) ?? story).indent) open.pop();
    const parent = open.at(-1) ?? story;
    // Within brackets, indents mean nothing.
    if ('{['.includes(text.charAt(index + spaces.length))) parent.holds = 'other';
    if (key && parent.holds === 'things') yield index + spaces.length;
    const listsThings = key === 'things' ? parent.holds !== 'other' : key === 'rooms' && parent.holds === 'story';
    const holds = !key || value ? 'other' : parent.holds === 'things' ? 'keys' : listsThings ? 'things' : 'other';
    open.push({ indent: spaces.length, holds });
  }
}
