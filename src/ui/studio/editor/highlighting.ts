/** Colours what is on the screen, as the kind's `Syntax` says. */
import { yamlLanguage } from '@codemirror/lang-yaml';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Syntax, TokenStyle, YamlPlace } from '../../../engine/studio/editing/protocol.ts';

export interface Token {
  from: number;
  to: number;
  style: TokenStyle;
}

type Node = ReturnType<typeof syntaxTree>['topNode'];

const MARKS = new Set([':', '-', ',', '[', ']', '{', '}', 'BlockLiteralHeader', 'Anchor', 'Alias', 'Tag']);
const SCALARS = new Set(['Literal', 'QuotedLiteral', 'BlockLiteralContent']);

export function highlighting(syntax: Syntax): Extension {
  const decorate = ({ state, visibleRanges }: EditorView): DecorationSet =>
    Decoration.set(
      visibleRanges
        .flatMap((range) => tokensIn(state, syntax, range))
        .map(({ from, to, style }) => Decoration.mark({ class: `token-${style}` }).range(from, to)),
      true,
    );
  const plugin = ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update({ view, state, startState, docChanged, viewportChanged }: ViewUpdate): void {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
          this.decorations = decorate(view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
  return [plugin, syntax.yaml ? yamlLanguage : []];
}

export function tokensIn(state: EditorState, { yaml, patterns }: Syntax, range: Omit<Token, 'style'>): Token[] {
  const tokens: Token[] = [];
  const add = (from: number, to: number, style: TokenStyle): unknown => from < to && tokens.push({ from, to, style });
  const any = new RegExp(patterns.map(({ pattern }, index) => `(?<p${index}>${pattern})`).join('|') || '$^', 'g');
  const addPatterns = (from: number, to: number): void => {
    let at = Math.max(from, range.from);
    for (const line of state.sliceDoc(at, Math.max(at, Math.min(to, range.to))).split('\n')) {
      for (const { 0: found, index, groups } of line.matchAll(any)) {
        const style = patterns.find((_, number) => groups?.[`p${number}`] !== undefined)?.style;
        if (style) add(at + index, at + index + found.length, style);
      }
      at += line.length + 1;
    }
  };
  if (!yaml) {
    addPatterns(range.from, range.to);
    return tokens;
  }
  const keyOf = (pair: Node): string => {
    const { from = 0, to = 0 } = pair.getChild('Key') ?? {};
    return state.sliceDoc(from, to).replace(/^["']|["']$/g, '');
  };
  const places: (YamlPlace | undefined)[] = [yaml[0]];
  const isListed = (place: YamlPlace | undefined, key: string): boolean => Object.hasOwn(place?.keys ?? {}, key);
  syntaxTree(state).iterate({
    ...range,
    enter({ name, node, from, to }) {
      const [outer, place] = [places.at(-2), places.at(-1)];
      if (name === 'Pair') {
        const key = keyOf(node);
        places.push(key === '<<' ? place : yaml[(isListed(place, key) ? place?.keys?.[key] : place?.others) ?? -1]);
      } else if (name === 'Key') {
        const isOther = outer?.others !== undefined && !isListed(outer, keyOf(node.parent as Node));
        const style = isOther ? outer.otherKeys : 'key';
        if (style) add(from, to, style);
        else addPatterns(from, to);
        return false;
      } else if (name === 'Comment') add(from, to, 'comment');
      else if (MARKS.has(name)) add(from, to, 'mark');
      else if (SCALARS.has(name)) {
        const isSentence =
          place?.value === 'reference' && /^["']?\P{Ll}.*\s|\n/u.test(state.sliceDoc(from, Math.min(to, from + 80)));
        if (place?.value && !isSentence) add(from, to, place.value);
        else addPatterns(from, to);
      }
      return true;
    },
    leave({ name }) {
      if (name === 'Pair') places.pop();
    },
  });
  return tokens;
}
