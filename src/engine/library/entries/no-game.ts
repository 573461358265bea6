/** Why an entry has nothing to play. */
import { extensionOf } from '../papers/protocol.ts';
import type { Entry } from './split.ts';

const NO_GAME = 'There is no story file in it that Inglenook knows.';

const LANGUAGES: readonly [extensions: RegExp, language: string][] = [
  [/^ni$/, 'Inform 7'],
  [/^(twee|tw2?|tws)$/, 'Twine'],
  [/^zil$/, 'ZIL'],
  [/^dg$/, 'Dialog'],
];

/** Of source code in it that only its own compiler reads. */
export function sourceLanguageOf({ rest }: Entry): string | undefined {
  return LANGUAGES.find(([extensions]) => rest.some(({ path }) => extensions.test(extensionOf(path))))?.[1];
}

/** `path` is of the file that the reason speaks of, or else of the entry's folder. */
export function whyNoGameIn(entry: Entry): { path: string; reason: string } {
  const language = sourceLanguageOf(entry);
  // Beside a story's source, a script is one of its author's tools.
  const leads = entry.leads.filter(({ path }) => !language || extensionOf(path) !== 'py');
  const [lead] = ['foreign', 'program', 'link'].flatMap((role) => leads.filter((each) => each.role === role));
  const otherwise = language ? `It has source code for ${language}, but no story that was built from it.` : NO_GAME;
  return { path: lead?.path ?? entry.root, reason: lead?.reason ?? otherwise };
}
