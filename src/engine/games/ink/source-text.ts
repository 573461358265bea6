/** What can be read from Ink source without compiling it. */

/** Some text, and the offset at which it stands in its file. */
export interface Written {
  text: string;
  at: number;
}

/** With spaces in their place, so that every offset holds. Ink starts a comment anywhere, even in a tag. */
export function withoutComments(source: string): string {
  return source.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, (comment) => comment.replace(/./g, ' '));
}

/** What a file has above its first knot or function, without comments. */
export function beforeKnots(source: string): string {
  return withoutComments(source).split(/^[ \t]*==/m, 1)[0] ?? '';
}

export function includesIn(source: string): Written[] {
  const found = withoutComments(source).matchAll(/^([ \t]*INCLUDE[ \t]+)(\S.*)/gm);
  return Array.from(found, ({ 1: start = '', 2: name = '', index }) => ({
    text: name.trimEnd(),
    at: index + start.length,
  }));
}

/** Lines and columns count from 1. */
export function placeAt(source: string, offset: number): { line: number; column: number } {
  const lines = source.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
