/** From what is known of a mistake to the stretch of its file that is at fault, and an edit that mends it. */
import { quoted } from '../../../formats/yaml-fixes.ts';
import type { Fix } from '../../../game.ts';
import type { Remedy } from '../language/writing-mistake.ts';
import { addition, endOf, isFlow } from './additions.ts';
import type { Written } from './yaml-file.ts';

/** It is the value that is wrong, unless `key` is set. `near` is text to look for in it, `within` some longer text. */
export interface Aim {
  key?: boolean | undefined;
  near?: string | undefined;
  within?: string | undefined;
  remedy?: Remedy | undefined;
}

export interface Culprit {
  from: number;
  to: number;
  fix?: Fix | undefined;
  otherFix?: Fix | undefined;
}

interface Stretch {
  from: number;
  to: number;
}

const LONGEST_LABELLED = 28;
/** Beyond this, a pattern costs more to make than it is worth. */
const LONGEST_SOUGHT = 1000;

/** `written` stands under `name` in `holder`. */
export function culpritOf(written: Written, name: string, holder: Written | undefined, aim: Aim): Culprit {
  const { text } = written.file;
  const whole = aim.key
    ? keyOf(text, written, name, holder)
    : { from: written.start, to: Math.max(written.start, endOf(text, written)) };
  const isQuoted = /^["']/.test(text.charAt(whole.from)) && whole.to - whole.from > 1;
  const inner = isQuoted ? { from: whole.from + 1, to: whole.to - 1 } : whole;
  const context = (aim.within && seek(text, aim.within, inner, true)) || inner;
  const found = aim.near ? seek(text, aim.near, context, !aim.within) : inner;
  const { from, to } = (aim.near && found) || whole;
  const remedies = [aim.remedy, aim.remedy?.type === 'replace' ? aim.remedy.otherwise : undefined];
  const [fix, otherFix] = remedies.flatMap(
    (remedy) => (remedy && fixOf(remedy, { written, holder, whole, inner, found })) ?? [],
  );
  return { from, to, fix, otherFix };
}

function keyOf(text: string, { keyAt, start, end }: Written, name: string, holder: Written | undefined): Stretch {
  if (!holder?.members) return { from: start, to: end };
  const [inQuotes] = /^"(?:[^"\\]|\\.)*"|^'(?:[^']|'')*'/.exec(text.slice(keyAt, keyAt + 2 * name.length + 2)) ?? [];
  return { from: keyAt, to: keyAt + (inQuotes ?? name).length };
}

/** As a whole word, however it is folded or its quotes are escaped. With `prefersBraces`, first as all that is in a brace. */
function seek(text: string, sought: string, { from, to }: Stretch, prefersBraces: boolean): Stretch | undefined {
  if (sought.length > LONGEST_SOUGHT) return undefined;
  const body = sought
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replaceAll("'", "''?")
    .replaceAll('"', '\\\\?"');
  const letter = '[\\p{L}\\p{N}_]';
  const isLetter = (character: string | undefined): boolean => new RegExp(letter, 'u').test(character ?? '');
  const word = `${isLetter(sought[0]) ? `(?<!${letter})` : ''}${body}${isLetter(sought.at(-1)) ? `(?!${letter})` : ''}`;
  const written = text.slice(from, to);
  const isBraced = prefersBraces && written.includes('{');
  for (const pattern of isBraced ? [`${word}(?=\\s*\\})`, `${word}(?=[^{}]{0,500}\\})`, word] : [word]) {
    const match = new RegExp(pattern, 'u').exec(written);
    if (match) return { from: from + match.index, to: from + match.index + match[0].length };
  }
  return undefined;
}

interface Setting {
  written: Written;
  holder: Written | undefined;
  /** The key or value, with its quotes and without. */
  whole: Stretch;
  inner: Stretch;
  found: Stretch | undefined;
}

function fixOf(remedy: Remedy, { written, holder, whole, inner, found }: Setting): Fix | undefined {
  const { text, root } = written.file;
  const slice = ({ from, to }: Stretch): string => text.slice(from, to);
  const opener = text.charAt(whole.from);
  const inQuotes = (stretch: Stretch): Fix => ({
    label: 'Put it in quotes',
    ...stretch,
    insert: quoted(slice(stretch)),
  });
  switch (remedy.type) {
    case 'replace': {
      if (!found) return undefined;
      const { right } = remedy;
      const label = right.length > LONGEST_LABELLED ? 'Rewrite it' : `Change to “${right}”`;
      const needsQuotes = found.from === whole.from && /^[!'"{[&*]/.test(right);
      if (needsQuotes) return { label, ...whole, insert: quoted(right + slice({ from: found.to, to: whole.to })) };
      const insert =
        opener === "'" ? right.replaceAll("'", "''") : opener === '"' ? right.replaceAll('"', '\\"') : right;
      return { label, ...found, insert };
    }
    case 'append':
      return { label: `Add ${remedy.text} at the end`, from: inner.to, to: inner.to, insert: remedy.text };
    case 'declare': {
      const splice = root && addition(text, root, remedy.key, remedy.value);
      return splice && { label: `Add the ${remedy.what} “${remedy.id}”`, ...splice };
    }
    case 'unquote':
      return inner === whole ? undefined : { label: 'Remove the quotes', ...whole, insert: slice(inner) };
    case 'quote': {
      const isOnKeysLine = !slice({ from: written.keyAt, to: whole.to }).includes('\n');
      // Braces that hold keys with values were meant as keys.
      return isOnKeysLine && opener === '{' && !/:\s/.test(slice(whole)) ? inQuotes(whole) : undefined;
    }
    case 'rejoin': {
      const members = holder && isFlow(text, holder) ? [...(holder.members?.values() ?? [])] : [];
      const isBare = ({ start, end }: Written): boolean => start === end;
      const at = members.indexOf(written);
      const first = members.findLast((member, index) => index < at && !isBare(member));
      if (holder && members.length === 1 && isBare(written)) return inQuotes({ from: holder.start, to: holder.end });
      if (!holder || !first || !isBare(written) || !/^[^"'{[]/.test(text.charAt(first.start))) return undefined;
      const next = members.find((member, index) => index > at && !isBare(member));
      const words = slice({ from: first.start, to: next?.keyAt ?? holder.end - 1 }).replace(/,?\s*$/, '');
      return inQuotes({ from: first.start, to: first.start + words.length });
    }
  }
}
