/** What a kind tells the editor. Each source that it is given may be half-typed, and its text is `plainText`. */
import type { Source } from '../protocol.ts';
import type {
  Cursor,
  EditingTraits,
  FileUse,
  GuidePage,
  Help,
  OutlineGroup,
  Rewritten,
  Suggestions,
} from './protocol.ts';

export interface Editing extends Omit<EditingTraits, 'has'> {
  outline?(source: Source): OutlineGroup[];
  suggest?(source: Source, cursor: Cursor, isAsked: boolean): Suggestions | undefined;
  help?(source: Source, cursor: Cursor, orAround: boolean): Help | undefined;
  files?: {
    uses(source: Source): Record<string, FileUse>;
    name(source: Source, path: string, naming: string, answer: string): Rewritten;
    follow(source: Source, from: string, to: string | undefined): Rewritten;
  };
  guide?(): Promise<Guide>;
}

export interface Guide {
  pages: GuidePage[];
  example?(page: string, example: number): Source;
}
