/** What the editor and the guide know of a kind. Offsets count in a file's text as `plainText` gives it. */
import type { Source, Spot } from '../protocol.ts';

/** The page colours YAML by the same reading as that from which a kind suggests. */
export { type Branch, type Span, sketchOf } from './yaml-sketch.ts';

/** With `\n` for every line end and no byte-order mark, which is how both the editor and a kind read a file. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** `name` is an id where it is given, and `reference` is one where it is used. */
export type TokenStyle = 'key' | 'name' | 'reference' | 'code' | 'literal' | 'mark' | 'comment' | 'emphasis' | 'strong';

export interface TokenPattern {
  /** A regular expression, which is tried on each line. Of two that match at one place, the first wins. */
  pattern: string;
  style: TokenStyle;
}

/** One sort of place in a YAML file. Lists are looked through, and each number is an index among the places. */
export interface YamlPlace {
  keys?: Record<string, number>;
  /** What is under any other key, and the style of that key. */
  others?: number;
  otherKeys?: TokenStyle;
  /** A value with no style, or with a space in what should be a reference, is prose. */
  value?: TokenStyle;
}

export interface Syntax {
  /** A regular expression for the paths of files that are written in it. */
  files: string;
  /** Makes it YAML, whose top is the first place. `patterns` are then for its prose alone. */
  yaml?: YamlPlace[];
  patterns: TokenPattern[];
  /** What starts a comment. */
  comment?: string;
  /** For the row of keys on a touch screen. The cursor goes between the two halves of a pair. */
  marks: { name: string; text: string; closer?: string }[];
}

/** What does not depend on the story. */
export interface EditingTraits {
  syntax: Syntax;
  /** For a new file of source, with its dot. */
  extension: string;
  /** If a story may have any: their extensions, with their dots, and the most bytes in one. */
  pictures?: { extensions: string[]; largest: number } | undefined;
  has: { outline: boolean; help: boolean; completion: boolean };
}

export interface OutlineGroup {
  title: string;
  entries: (Spot & { label: string; depth: number })[];
}

export interface Suggestion {
  label: string;
  /** The label, if left out. */
  insert?: string;
  /** Where in `insert` the cursor goes, if not to its end. */
  caret?: number;
  /** A word or two for what it is. */
  sort?: string;
  about?: string;
  /** There is more to suggest once it has been taken. */
  leadsOn?: boolean;
  /** Where the story gives this name. */
  spot?: Spot;
}

/** Each replaces the text between `from` and the cursor. */
export interface Suggestions {
  from: number;
  options: Suggestion[];
}

export interface Help extends Pick<Suggestion, 'label' | 'sort' | 'about' | 'spot'> {
  from: number;
  to: number;
}

export interface Cursor {
  file: string;
  offset: number;
}

/** The new text of each file that changes. */
export type Rewritten = Record<string, string>;

/** A way to have the source name one of its files. */
export interface Naming {
  id: string;
  label: string;
  /** Something that the author must say first, such as what a picture shows. */
  asks?: string;
}

export interface FileUse {
  /** How the story uses the file, as a sentence. */
  status: string;
  isUnused: boolean;
  namings: Naming[];
}

export interface GuidePage {
  /** As other pages link to it. */
  name: string;
  title: string;
  markdown: string;
  /** Fenced blocks in this language are examples that can be opened, and count from 0. */
  examples?: string;
}

/** A picture's bytes play no part in these, and may be left empty. */
export interface EditingQuestions {
  editingTraits(kind: string): Promise<EditingTraits>;
  outline(source: Source): Promise<OutlineGroup[]>;
  /** Unless it `isAsked` for, there is nothing where the author may be writing prose. */
  suggest(source: Source, cursor: Cursor, isAsked: boolean): Promise<Suggestions | undefined>;
  /** With `orAround`, a word that has no help of its own gives that of the place where it stands. */
  help(source: Source, cursor: Cursor, orAround: boolean): Promise<Help | undefined>;
  fileUses(source: Source): Promise<Record<string, FileUse>>;
  nameFile(source: Source, path: string, naming: string, answer: string): Promise<Rewritten>;
  /** What must change, in files as they are called now, for one to have another path or none. */
  followFile(source: Source, from: string, to: string | undefined): Promise<Rewritten>;
  guidePages(kind: string): Promise<GuidePage[]>;
  /** The whole story as it stands at an example. */
  guideExample(kind: string, page: string, example: number): Promise<Source>;
}
