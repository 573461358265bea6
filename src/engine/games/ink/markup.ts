/** Ink has no markup, but its usual players show HTML, so stories use a little. Any other tag stays as text. */
import { decodeHTMLStrict } from 'entities/decode';
import type { Run, Style } from '../../display/protocol.ts';
import { oneLine, runsToString } from '../../text.ts';

const HEADING: Style = { bold: true, size: 1.3 };

/** An element with no style of its own is dropped, and its text kept. */
const ELEMENTS: ReadonlyMap<string, Style> = new Map<string, Style>([
  ...['b', 'strong'].map((name): [string, Style] => [name, { bold: true }]),
  ...['i', 'em', 'cite'].map((name): [string, Style] => [name, { italic: true }]),
  ...['code', 'tt', 'pre'].map((name): [string, Style] => [name, { fixed: true }]),
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((name): [string, Style] => [name, HEADING]),
  ['center', { align: 'center' }],
  ...'a abbr big blockquote br color del div font hr ins li mark ol p s size small span strike sub sup u ul'
    .split(' ')
    .map((name): [string, Style] => [name, {}]),
]);

/** Each has a line to itself. */
const BLOCK = /^(blockquote|center|div|h\d|li|p)$/;
/** What is inside these is not for reading. */
const UNREAD = /<(svg|style)[\s>](?:(?!<\1).)*?<\/\1>/gi;

/** A line's markup ends with it. */
export function runsOf(marked: string, base: Style = {}): Run[] {
  const line = marked.replace(UNREAD, '');
  let isAtEdge = false;
  const runs: Run[] = [];
  /** How many times each element is open. */
  const open = new Map<string, number>();
  const add = (words: string): void => {
    if (isAtEdge && words.trim() === '' && words !== '\n') return;
    const isBreak = isAtEdge && runs.length > 0 && !runs.at(-1)?.text.endsWith('\n');
    const text = isBreak ? `\n${words.trimStart()}` : words;
    isAtEdge = false;
    const styles = [...open].map(([name, depth]) => depth > 0 && ELEMENTS.get(name));
    const style: Style = Object.assign({}, base, ...styles);
    if (text !== '') runs.push({ text, ...(Object.keys(style).length > 0 && { style }) });
  };
  let done = 0;
  for (const { 0: tag, 1: slash, 2: written = '', index } of line.matchAll(
    /<(\/?)([a-z]+\d?)(?:\s*\/?|=[^<>]*|\s+[\w-]+=[^<>]*)>/gi,
  )) {
    const name = written.toLowerCase();
    if (!ELEMENTS.has(name)) continue;
    add(decodeHTMLStrict(line.slice(done, index)));
    done = index + tag.length;
    isAtEdge ||= BLOCK.test(name);
    if (name === 'br' || name === 'hr') add('\n');
    else open.set(name, Math.max((open.get(name) ?? 0) + (slash ? -1 : 1), 0));
  }
  add(decodeHTMLStrict(line.slice(done)));
  return runs;
}

export function unmarked(line: string): string {
  return oneLine(runsToString(runsOf(line)));
}
