/** A kind's pages, in sections that can be linked to and searched. */
import { Lexer, type MarkedToken, type Token } from 'marked';
import type { GuidePage } from '../../../engine/studio/editing/protocol.ts';

export interface Section {
  /** As a link's `#` gives it. */
  slug: string;
  title: string;
  tokens: MarkedToken[];
  /** A line of plain text for each paragraph, row or line of code. */
  lines: string[];
}

export interface Page extends GuidePage {
  sections: Section[];
  /** The blocks that can be opened, in order. */
  openable: Token[];
}

export interface Target {
  page: string;
  slug?: string | undefined;
  /** The words to mark there. */
  words?: string[];
}

export interface Hit extends Target {
  where: string;
  line: string;
}

export function readPage(page: GuidePage): Page {
  const tokens = Lexer.lex(page.markdown) as MarkedToken[];
  const sections: Section[] = [];
  for (const token of tokens) {
    if (token.type === 'heading' || sections.length === 0) {
      const title = token.type === 'heading' ? wordsIn(token.tokens) : page.title;
      const plain = title
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-');
      const earlier = sections.filter((section) => section.title === title).length;
      sections.push({ slug: earlier ? `${plain}-${earlier}` : plain, title, tokens: [], lines: [] });
    }
    sections.at(-1)?.tokens.push(token);
    sections.at(-1)?.lines.push(...linesIn(token));
  }
  const openable = tokens.filter((token) => token.type === 'code' && !!page.examples && token.lang === page.examples);
  return { ...page, sections, openable };
}

/** Nothing, for a link that leads out of these pages. */
export function targetOf(href: string, from: Page, pages: readonly Page[]): Target | undefined {
  const [name = '', slug] = href.replace(/^\.\//, '').split('#');
  const page = name === '' ? from : pages.find((each) => each.name === name);
  return page && { page: page.name, slug };
}

/** Each section that has all the words, with its best line. Those with them in their title come first. */
export function searchPages(pages: readonly Page[], query: string): Hit[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const held = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length;
  return pages
    .flatMap((page) => page.sections.map((section) => ({ page, section })))
    .filter(({ section }) => held(section.lines.join('\n')) === words.length)
    .sort((one, other) => held(other.section.title) - held(one.section.title))
    .map(({ page, section: { slug, title, lines } }) => {
      const line = lines.slice(1).reduce((best, each) => (held(each) > held(best) ? each : best), lines[1] ?? '');
      const start = Math.max(
        0,
        line.toLowerCase().indexOf(words.find((word) => line.toLowerCase().includes(word)) ?? '') - 40,
      );
      return {
        page: page.name,
        slug,
        words,
        where: `${page.title} › ${title}`,
        line: (start ? '…' : '') + line.slice(start),
      };
    });
}

function linesIn(token: MarkedToken): string[] {
  if (token.type === 'table') return token.rows.map((row) => row.map(({ tokens }) => wordsIn(tokens)).join(' · '));
  if (token.type === 'list') return token.items.map(({ tokens }) => wordsIn(tokens));
  return (token.type === 'code' ? token.text.split('\n') : [wordsIn([token])])
    .map((line) => line.trim())
    .filter(Boolean);
}

function wordsIn(tokens: readonly Token[]): string {
  const words = tokens.map((token) =>
    'tokens' in token && token.tokens ? wordsIn(token.tokens) : 'text' in token ? token.text : '',
  );
  return words.join('').replaceAll('\n', ' ');
}
