/** From a letter of a reply to what wrote it. */
import { lettersOf, type Origin } from '../../../../studio/trying/protocol.ts';
import type { Path } from '../../format/paths.ts';
import { unmarked } from '../../language/markup.ts';
import { MESSAGES, type MessageId } from '../../language/messages.ts';
import { type Entity, NOTHING } from '../../model/entity.ts';
import type { Phrase } from '../../model/excerpt.ts';
import type { WorldView } from '../../model/world.ts';
import { spotInProse, spotOf, spotOfEntry, type WorldBuild } from './spots.ts';

/** A phrase as it was worded once. */
export interface Wording {
  phrase: Phrase;
  text: string;
  parts: Wording[];
  message?: { id: MessageId; named: Entity[]; world: WorldView };
}

/** A wording, and the index of one of its letters. */
type Within = [wording: Wording, index: number];

/** Messages that only pass on what the author gave. */
const GIVEN: Partial<Record<MessageId, Path>> = { 'story.banner': ['title'], 'story.byline': ['author'] };

export function originIn(build: WorldBuild, wordings: Wording[], letters: string, index: number): Origin | undefined {
  const whole = wordingAt(wordings, letters, index);
  if (!whole) return undefined;
  const [{ phrase }, at] = innermost(whole);
  if (!phrase.path) return originOfMessage(build, whole);
  const offset = phrase.offset + (phrase.isPlain ? offsetOfLetter(phrase.whole.slice(phrase.offset), at) : 0);
  return { spot: spotInProse(build, phrase.path, phrase.whole, offset) };
}

function lettersIn({ text }: Wording): string {
  return lettersOf(unmarked(text));
}

/** Some were worded and never shown. The longest claim their places first, so that no short one is found in another. */
function wordingAt(wordings: readonly Wording[], letters: string, index: number): Within | undefined {
  const shown = wordings
    .filter(({ phrase: { path } }) => path?.[0] !== 'status' && path?.at(-1) !== 'name')
    .map((wording) => ({ wording, own: lettersIn(wording) }))
    .sort((one, other) => other.own.length - one.own.length);
  let unclaimed = letters;
  for (const { wording, own } of shown) {
    const start = own === '' ? -1 : unclaimed.indexOf(own);
    if (start < 0) continue;
    if (start <= index && index < start + own.length) return [wording, index - start];
    unclaimed = unclaimed.slice(0, start) + ' '.repeat(own.length) + unclaimed.slice(start + own.length);
  }
  return undefined;
}

/** Braces may word things that they do not print, such as a name in a condition, so parts are matched and not counted. */
function innermost([wording, index]: Within): Within {
  const own = lettersIn(wording);
  let from = 0;
  for (const part of wording.parts) {
    const letters = lettersIn(part);
    if (!own.startsWith(letters, from)) continue;
    if (index < from + letters.length) return innermost([part, index - from]);
    from += letters.length;
  }
  return [wording, index];
}

function offsetOfLetter(text: string, index: number): number {
  let before = 0;
  for (const letter of text.matchAll(/[\p{L}\p{N}]/gu)) {
    before += letter[0].length;
    if (before > index) return letter.index;
  }
  return 0;
}

function originOfMessage(build: WorldBuild, [wording, index]: Within): Origin | undefined {
  if (!wording.message) return undefined;
  const { id, named, world } = wording.message;
  const given = GIVEN[id];
  if (given) return { spot: spotOf(build, given, {}) };
  let unclaimed = lettersIn(wording).toLowerCase();
  const mentioned = [...new Set(named)]
    .filter((thing) => thing !== NOTHING && thing !== world.player)
    .map((thing) => ({ thing, label: thing.renaming ? world.nameOf(thing) : thing.naming.name }))
    .sort((one, other) => other.label.length - one.label.length)
    .flatMap(({ thing, label }) => {
      const name = lettersOf(label).toLowerCase();
      const start = name === '' ? -1 : unclaimed.indexOf(name);
      if (start < 0) return [];
      unclaimed = unclaimed.replace(name, ' '.repeat(name.length));
      return { label, spot: spotOfEntry(build, thing), start, end: start + name.length };
    })
    .sort((one, other) => one.start - other.start);
  const tapped = mentioned.find(({ start, end }) => start <= index && index < end);
  if (tapped) return { spot: tapped.spot };
  return {
    note: `This is the standard message “${id}”. To replace it, give it under “messages”:`,
    sample: `messages:\n  ${id}: ${JSON.stringify(MESSAGES[id])}`,
    mentions: mentioned.map(({ label, spot }) => ({ label, spot })),
  };
}
