import type { Syntax } from '../../../studio/editing/protocol.ts';

/** Inky leaves a new include with no extension unless its author types one. */
export const SOURCE_FILE = /\.ink$|(^|\/)[^./]+$/i;

export const SYNTAX: Syntax = {
  files: SOURCE_FILE.source,
  patterns: [
    { pattern: String.raw`//.*|/\*.*?(?:\*/|$)|^.*\*/|^\s*TODO\b.*`, style: 'comment' },
    { pattern: String.raw`\\.`, style: 'mark' },
    { pattern: String.raw`^\s*=[^/]*`, style: 'name' },
    { pattern: String.raw`^\s*(?:VAR|CONST|LIST|EXTERNAL|INCLUDE)\b`, style: 'key' },
    { pattern: String.raw`^\s*~(?:(?!//).)*`, style: 'code' },
    { pattern: String.raw`^\s*-\s*else\s*:`, style: 'code' },
    { pattern: String.raw`^\s*(?:(?:[*+]|-(?!>))\s*)+(?:\(\w+\))?`, style: 'key' },
    { pattern: String.raw`(?:->->|->|<-)\s*[\w.\u00c0-\uffff]*`, style: 'reference' },
    { pattern: String.raw`#(?:(?!//|->)[^#\]|])*`, style: 'literal' },
    // What follows a condition's colon, and each alternative, is prose.
    { pattern: String.raw`\{[^{}|:]*(?::|\}|$)|\{[&!~]?|[}|]`, style: 'code' },
    { pattern: String.raw`<>|[[\]]|</?[a-z]+>`, style: 'mark' },
  ],
  comment: '//',
  marks: [
    { name: 'Choice', text: '* ' },
    { name: 'Divert', text: '-> ' },
    { name: 'Brackets', text: '[', closer: ']' },
    { name: 'Braces', text: '{', closer: '}' },
    { name: 'Knot', text: '=== ', closer: ' ===' },
    { name: 'Logic', text: '~ ' },
  ],
};
