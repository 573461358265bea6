import type { OpenGame } from '../../game.ts';
import { Problem } from '../../problem.ts';
import { count } from '../../text.ts';
import type { Locate } from './author/rule-log.ts';
import { type About, aboutStory } from './format/about.ts';
import { loadStory } from './format/load.ts';
import { describeMistake, type Mistake } from './format/mistakes.ts';
import { Source } from './format/source.ts';
import { WorldGame } from './world-game.ts';

export { gather } from './format/gather.ts';

/** The library asks about a story just after opening it, and a long one is slow to read again. */
const opened = new WeakMap<Uint8Array, About>();

export const open: OpenGame = (bytes, { seed, options }) => {
  const { story, mistakes, source } = loadStory(bytes);
  if (story) opened.set(bytes, aboutStory(source));
  const details = mistakes.map(describeMistake);
  const release = story?.version ? `Version ${story.version}` : undefined;
  const locate: Locate | undefined = options.author === 'true' ? (path) => source.placeOf(path) : undefined;
  if (story) return Object.assign(new WorldGame(story, seed, details, locate), { release });
  const first = details[mistakes.findIndex(({ severity }) => severity === 'error')] ?? details[0];
  const others = details.length > 1 ? ` (and ${count(details.length - 1, 'other mistake')})` : '';
  throw new Problem(`${first}${others}`, details);
};

export function about(bytes: Uint8Array): About {
  return opened.get(bytes) ?? aboutStory(new Source(bytes));
}

export function check(bytes: Uint8Array): Mistake[] {
  return loadStory(bytes).mistakes;
}
