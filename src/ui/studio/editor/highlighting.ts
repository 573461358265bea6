/** Colours what is on the screen, as the kind's `Syntax` says. */
import type { Extension, Text } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import {
  type Branch,
  type Span,
  type Syntax,
  sketchOf,
  type TokenPattern,
  type TokenStyle,
  type YamlPlace,
} from '../../../engine/studio/editing/protocol.ts';

export type Token = Span & { style: TokenStyle };

/** A screenful is longer only where a whole file is on one line, which is left plain. */
const MOST_COLOURED = 100_000;
/** All that is neither a key nor a value. */
const BETWEEN: TokenPattern[] = [
  { pattern: '#.*', style: 'comment' },
  { pattern: '[^\\s#]+', style: 'mark' },
];

export function highlighting(syntax: Syntax): Extension {
  const decorate = ({ state, viewport }: EditorView): DecorationSet =>
    Decoration.set(
      tokensIn(state.doc, syntax, viewport).map(({ from, to, style }) =>
        Decoration.mark({ class: `token-${style}` }).range(from, to),
      ),
      true,
    );
  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update({ view, docChanged, viewportChanged }: ViewUpdate): void {
        if (docChanged || viewportChanged) this.decorations = decorate(view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
}

/** `range` is of whole lines. */
export function tokensIn(doc: Text, { yaml, patterns }: Syntax, range: Span): Token[] {
  if (range.to - range.from > MOST_COLOURED) return [];
  const lead = yaml ? linesOver(doc, doc.lineAt(range.from).number) : '';
  const text = lead + doc.sliceString(range.from, range.to);
  const tokens = yaml ? yamlTokens(text, yaml, patterns) : matcherOf(text, patterns)({ from: 0, to: text.length });
  const shift = range.from - lead.length;
  return tokens
    .map(({ from, to, style }) => ({ from: Math.max(from, lead.length) + shift, to: to + shift, style }))
    .filter(({ from, to }) => from < to);
}

/** The earlier lines that a line stands under. They say where it is, so the rest of a long file need not be read. */
function linesOver(doc: Text, number: number): string {
  let lead = '';
  let depth = Infinity;
  for (let earlier = number - 1; earlier > 0 && depth > 0; earlier--) {
    const { text } = doc.line(earlier);
    const indent = text.search(/\S/);
    // A list may stand level with its own key.
    const own = indent + (text.startsWith('- ', indent) ? 0.5 : 0);
    if (indent < 0 || text[indent] === '#' || own >= depth) continue;
    lead = `${text.slice(0, MOST_COLOURED / 100)}\n${lead}`;
    depth = own;
  }
  return lead;
}

function matcherOf(text: string, patterns: readonly TokenPattern[]): (span: Span) => Token[] {
  const any = new RegExp(patterns.map(({ pattern }, index) => `(?<p${index}>${pattern})`).join('|'), 'g');
  return ({ from, to }) => {
    const tokens: Token[] = [];
    let at = from;
    for (const line of patterns.length > 0 ? text.slice(from, to).split('\n') : []) {
      for (const { 0: found, index, groups } of line.matchAll(any)) {
        const style = patterns.find((_, number) => groups?.[`p${number}`] !== undefined)?.style;
        if (style) tokens.push({ from: at + index, to: at + index + found.length, style });
      }
      at += line.length + 1;
    }
    return tokens;
  };
}

function yamlTokens(text: string, places: readonly YamlPlace[], patterns: readonly TokenPattern[]): Token[] {
  const [inProse, inBetween] = [matcherOf(text, patterns), matcherOf(text, BETWEEN)];
  const words: (Span & { style: TokenStyle | undefined })[] = [];
  const visit = ({ scraps, branches }: Branch, place: YamlPlace | undefined): void => {
    for (const { from, to } of scraps) {
      const written = text.slice(from, to);
      const header = /^[>|][+-]?\d?(?=\s|$)/.exec(written)?.[0].length ?? 0;
      const isSentence = place?.value === 'reference' && /^["']?\P{Ll}.*\s|\n/u.test(written.slice(0, 200));
      words.push({ from: from + header, to, style: isSentence ? undefined : place?.value });
    }
    for (const branch of branches) {
      const { key } = branch;
      const listed = key && Object.hasOwn(place?.keys ?? {}, key.name) ? place?.keys?.[key.name] : undefined;
      if (key)
        words.push({ ...key, style: listed === undefined && place?.others !== undefined ? place.otherKeys : 'key' });
      visit(branch, !key || key.name === '<<' ? place : places[listed ?? place?.others ?? -1]);
    }
  };
  visit(sketchOf(text), places[0]);
  words.sort((one, other) => one.from - other.from);
  return [...words, { from: text.length, to: text.length, style: undefined }].flatMap(({ from, to, style }, index) => [
    ...inBetween({ from: words[index - 1]?.to ?? 0, to: from }),
    ...(style ? [{ from, to, style }] : inProse({ from, to })),
  ]);
}
