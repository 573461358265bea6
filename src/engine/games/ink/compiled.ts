/** Reads a story that was compiled elsewhere. */
import { Story } from 'inkjs';
import { fieldsIn } from '../../formats/json.ts';
import { withinTime } from '../../time-limit.ts';
import type { Loaded } from './program.ts';
import { programOf, unboundIn, unboundMessage } from './program-of.ts';
import type { StoryFiles } from './story-files.ts';
import { compiledJson } from './tags.ts';

const OLDEST = 18;
const NEWEST = Story.inkVersionCurrent;
const DAMAGED = 'This compiled Ink story is damaged or incomplete. Download it again, or open its .ink source.';
/** Reading a story runs its declarations. */
const LONGEST_READING_MS = 20_000;

export function readCompiled({ main, mainText }: StoryFiles): Loaded {
  const refused = (...messages: string[]): Loaded => ({
    mistakes: messages.map((message) => ({ file: main, line: 1, column: 1, severity: 'error', message })),
  });
  const fields = fieldsIn(withDecimalsMarked(compiledJson(mainText)));
  const version = fields?.inkVersion;
  if (typeof version !== 'number') return refused(DAMAGED);
  const versions = `It is in version ${version} of the format, and Inglenook reads ${OLDEST} to ${NEWEST}. Open its .ink source`;
  if (version < OLDEST)
    return refused(`This compiled Ink story is too old. ${versions}, or export it again from Inky.`);
  if (version > NEWEST) return refused(`This compiled Ink story is too new. ${versions}, or update Inglenook.`);
  try {
    // inkjs reads all these versions alike, but writes to the console of any but the newest.
    const story = withinTime(LONGEST_READING_MS, () => new Story({ ...fields, inkVersion: NEWEST }));
    const unbound = unboundIn(story);
    return unbound.length > 0 ? refused(...unbound.map(unboundMessage)) : { program: programOf(story), mistakes: [] };
  } catch {
    return refused(DAMAGED);
  }
}

/**
 * Ink tells 2.0 from 2, and JSON does not, so inkjs takes "2.0f" for it. Where `JSON.parse` cannot show it a number's
 * source, as in Node 20 and older Safari, its own marking reaches into strings and breaks them.
 */
function withDecimalsMarked(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|[\d.eE+-]+/g, (token) =>
    /^\d+\.0+$/.test(token) ? `"${token}f"` : token,
  );
}
