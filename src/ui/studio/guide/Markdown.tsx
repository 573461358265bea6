import type { MarkedToken, Token, Tokens } from 'marked';
import { createElement, Fragment, type ReactNode } from 'react';

export interface Rendering {
  /** To be marked wherever they stand. */
  words: readonly string[];
  link(href: string, children: ReactNode): ReactNode;
  /** What goes under a block of code. */
  under(block: Tokens.Code): ReactNode;
}

/** Only ever as elements and text: HTML in a page is shown as it is written. */
export function Markdown({ tokens, rendering }: { tokens: readonly Token[]; rendering: Rendering }): ReactNode {
  return all(tokens, rendering);
}

export function marking(text: string, words: readonly string[]): ReactNode {
  if (words.length === 0) return text;
  const any = new RegExp(`(${words.map((word) => word.replace(/[^\w\u0080-\uFFFF]/g, '\\$&')).join('|')})`, 'i');
  return inOrder(text.split(any).map((part, index) => (index % 2 ? createElement('mark', null, part) : part)));
}

/** A page never changes, so its parts need no keys. */
function inOrder(parts: readonly ReactNode[]): ReactNode {
  return createElement(Fragment, null, ...parts);
}

function all(tokens: readonly Token[], rendering: Rendering): ReactNode {
  return inOrder(tokens.map((token) => one(token as MarkedToken, rendering)));
}

function one(token: MarkedToken, rendering: Rendering): ReactNode {
  const inside = (tag: string, tokens: readonly Token[]): ReactNode => createElement(tag, null, all(tokens, rendering));
  switch (token.type) {
    case 'heading':
      // The page's one first-level heading is the story's title.
      return inside(`h${Math.min(token.depth + 1, 6)}`, token.tokens);
    case 'paragraph':
      return inside('p', token.tokens);
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return inside(token.type, token.tokens);
    case 'list':
      return createElement(token.ordered ? 'ol' : 'ul', null, ...token.items.map(({ tokens }) => inside('li', tokens)));
    case 'table': {
      const row = (cells: Tokens.TableCell[], tag: string): ReactNode =>
        createElement('tr', null, ...cells.map(({ tokens }) => inside(tag, tokens)));
      return (
        <table>
          <thead>{row(token.header, 'th')}</thead>
          <tbody>{inOrder(token.rows.map((cells) => row(cells, 'td')))}</tbody>
        </table>
      );
    }
    case 'code':
      return (
        <div className="guide-code">
          <pre>{inOrder(token.text.split('\n').map((line) => codeLine(line, rendering.words)))}</pre>
          {rendering.under(token)}
        </div>
      );
    case 'codespan':
      return <code>{marking(token.text, rendering.words)}</code>;
    case 'link':
      return rendering.link(token.href, all(token.tokens, rendering));
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'text':
      return token.tokens ? all(token.tokens, rendering) : marking(token.text, rendering.words);
    default:
      return 'text' in token ? token.text : null;
  }
}

/** It wraps under its own indent, as in the editor. */
function codeLine(line: string, words: readonly string[]): ReactNode {
  const hang = line.search(/\S|$/) + 2;
  return <span style={{ paddingLeft: `${hang}ch`, textIndent: `-${hang}ch` }}>{marking(`${line}\n`, words)}</span>;
}
