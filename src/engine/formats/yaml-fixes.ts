/** Edits that are likely to mend what YAML cannot read. */
import type { Fix } from '../game.ts';

/** Up to where a value starts: the indent, any dashes, and a key. */
const LEAD = /^( *(?:- +)*)((?:"[^"]*"|'[^']*'|[^\s"'{[#*!&>|@%`](?:(?!: ).)*?): +)?/;
/** No line of a story is longer, unless all of it is on one. */
const LONGEST_LINE = 10_000;

/** In whichever quotes need the least escaping. */
export function quoted(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

export class YamlFixes {
  readonly #text: string;
  #untabbing: Fix | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** For a fault at this offset. */
  at(offset: number): Fix | undefined {
    const text = this.#text;
    const from = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
    const line = this.#lineFrom(from);
    if (line.length > LONGEST_LINE) return undefined;
    const rewriting = (label: string, insert: string): Fix => ({ label, from, to: from + line.length, insert });
    if (/^ *\t/.test(line)) return this.#untab();
    if (line.startsWith('```'))
      return { ...rewriting('Remove this line', ''), to: Math.min(text.length, from + line.length + 1) };
    const spaced = line.replace(/^[ \u00A0-]+|:\u00A0/g, (part) => part.replaceAll('\u00A0', ' '));
    if (spaced !== line) return rewriting('Use ordinary spaces', spaced);
    if (/^ *(- +)?\w+:[^\s:]/.test(line)) return rewriting('Add a space', line.replace(':', ': '));
    if (/^ *\w+ *$/.test(line)) return rewriting('Add a colon', `${line.trimEnd()}:`);
    return this.#quoting(from, line, offset - from);
  }

  /** One edit for the whole file, since whoever has used one tab has used many. */
  #untab(): Fix {
    if (!this.#untabbing) {
      const text = this.#text;
      const from = text.search(/^ *\t/m);
      const to = text.lastIndexOf('\t') + 1;
      const insert = text.slice(from, to).replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
      this.#untabbing = { label: 'Indent with spaces', from, to, insert };
    }
    return this.#untabbing;
  }

  #quoting(start: number, line: string, column: number): Fix | undefined {
    const [lead = '', indent = '', key] = LEAD.exec(line) ?? [];
    const value = line.slice(lead.length).replace(/\s+#.*|\s+$/, '');
    const quote = (from: number, words: string): Fix => ({
      label: 'Put it in quotes',
      from,
      to: from + words.length,
      insert: quoted(words),
    });
    if (value === '' || (!key && !indent.includes('-')) || column < lead.length) return undefined;
    if (/^\{ *[^{}]+?: |^\[/.test(value) && /[\]}]$/.test(value)) {
      const [words] = /^[!*@%`&][^,}\]]*?(?=\s*[,}\]])/.exec(line.slice(column)) ?? [];
      return words ? quote(start + column, words) : undefined;
    }
    // The next line is at fault after a whole quotation, and a bracket or a quote may only be waiting for its partner.
    const isUnclosed = /^("[^"]*|'[^']*|\[[^\]]*|\{[^}]*|\{ *[^{}]+?: .*)$/.test(value);
    const isWhole = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[>|][+-]?)$/.test(value);
    if (isUnclosed || isWhole || !/^["'{[*&!@%`]|:( |$)/.test(value)) return undefined;
    let end = start + lead.length + value.length;
    const depth = key ? indent.length : indent.lastIndexOf('-');
    for (let next = start + line.length + 1; next < this.#text.length; ) {
      const more = this.#lineFrom(next);
      if (more.trim() !== '' && more.search(/\S/) <= depth) break;
      if (/^ *(- |\w+:( |$))/.test(more) || next - start > LONGEST_LINE) return undefined;
      if (more.trim() !== '') end = next + more.replace(/\s+#.*|\s+$/, '').length;
      next += more.length + 1;
    }
    return quote(start + lead.length, this.#text.slice(start + lead.length, end));
  }

  #lineFrom(from: number): string {
    return this.#text.slice(from, from + LONGEST_LINE + 1).split('\n', 1)[0] ?? '';
  }
}
