/** Edits that add to a YAML file's text, and leave all that is there as it was written. */
import { stringify } from 'yaml';
import type { Fix } from '../../../game.ts';
import type { Written } from './yaml-file.ts';

export type Splice = Omit<Fix, 'label'>;

export function applied(text: string, splices: readonly Splice[]): string {
  return splices
    .toSorted((one, other) => other.from - one.from)
    .reduce((result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to), text);
}

/** As a value that is safe even between brackets. */
export function inlineText(text: string, isQuoted: boolean = false): string {
  return !isQuoted && /^\p{L}[\p{L}\p{N}_./ -]*(?<! )$/u.test(text) ? text : JSON.stringify(text);
}

export function columnOf(text: string, offset: number): number {
  return offset - (offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1);
}

export function isFlow(text: string, { start }: Written): boolean {
  return text[start] === '{' || text[start] === '[';
}

/** Where its last word ends. A block's own range takes in the blank lines and comments after it. */
export function endOf(text: string, written: Written): number {
  const last = isFlow(text, written) || written.isAlias ? undefined : lastPartOf(written);
  if (last) return endOf(text, last);
  let { end } = written;
  while (end > written.keyAt && /\s/.test(text.charAt(end - 1))) end--;
  return end;
}

function lastPartOf({ items, members }: Written): Written | undefined {
  return items?.at(-1) ?? [...(members?.values() ?? [])].findLast(({ mergedAt }) => mergedAt === undefined);
}

/** Puts more at the end of a mapping or list: `lines` in a block, at its indent, or `inline` before its bracket. */
export function appending(text: string, holder: Written, lines: string, inline: string): Splice {
  const last = lastPartOf(holder);
  if (isFlow(text, holder)) {
    const at = last ? endOf(text, last) : holder.start + 1;
    return { from: at, to: at, insert: last ? `, ${inline}` : inline };
  }
  return linesAfter(text, endOf(text, holder), lines, columnOf(text, holder.start));
}

/** Adds keys or items under one of the file's top keys, which need not be there yet. */
export function addition(text: string, root: Written, key: string, value: object): Splice | undefined {
  const block = (data: object): string => stringify(data, { lineWidth: 0, nullStr: '' }).replace(/ +$/gm, '').trimEnd();
  const inline = (data: object): string =>
    Array.isArray(data)
      ? data.map((item) => inlineText(item, isFlow(text, root))).join(', ')
      : JSON.stringify(data, null, 1).replace(/\n\s*/g, ' ').slice(2, -2);
  if (!root.members || root.start === root.end) return undefined;
  const holder = root.members.get(key);
  if (!holder) return appending(text, root, `\n${block({ [key]: value })}`, inline({ [key]: value }));
  if (holder.isAlias || holder.mergedAt !== undefined) return undefined;
  if (Array.isArray(value) ? holder.items : holder.members && holder.start < holder.end)
    return appending(text, holder, block(value), inline(value));
  if (holder.start === holder.end && !isFlow(text, root))
    return linesAfter(text, holder.keyAt, block(value), columnOf(text, holder.keyAt) + 2);
  if (!Array.isArray(value) || typeof holder.value === 'object') return undefined;
  const insert = `[${inline([String(holder.value), ...value])}]`;
  return { from: holder.start, to: endOf(text, holder), insert };
}

function linesAfter(text: string, offset: number, lines: string, indent: number): Splice {
  const lineEnd = text.indexOf('\n', offset);
  const at = lineEnd < 0 ? text.length : lineEnd;
  return { from: at, to: at, insert: `\n${lines.replace(/^(?=.)/gm, ' '.repeat(indent))}` };
}
