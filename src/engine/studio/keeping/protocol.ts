/** What the page knows of how a story's source is kept in the library. */
import type { BroughtFile } from '../../library/protocol.ts';
import type { Checked, Source } from '../protocol.ts';

export type Content = string | Uint8Array;

/** The kind and the main file's path are kept as JSON under this path, which no file can have. */
export const HEAD = '/';

/** A change to a stretch of text, or a file's whole content. With no content, it is deleted. */
export type Step = [from: number, to: number, insert: string] | { whole?: Content };

/** One writer's changes to one file. Anyone may hand it in, any number of times: each step is taken once. */
export interface Edit {
  id: string;
  path: string;
  /** Of the content that the first step was made on, if there was any. */
  tag?: string;
  /** That content. Without it, the steps cannot be merged with what someone else has written since. */
  base?: Content;
  steps: Step[];
  /** How many of the steps its writer knows to be stored. */
  stored?: number;
}

export interface Saving {
  edits: Edit[];
  /** By path, the tags of contents that need not be sent back. */
  known: Record<string, string>;
  /** The ids of all edits that may be handed in again. */
  waiting: string[];
}

/** A text of a file that was written without knowledge of the one in use. */
export interface Clash {
  path: string;
  tag: string;
  at: number;
  content: Content;
}

/** A story as it stands, with the edits that were handed in. */
export interface Standing {
  title: string;
  /** A tag names a content, which is left out if it is known. */
  files: Record<string, { tag: string; content?: Content }>;
  clashes: Clash[];
  isInBin: boolean;
  /** Why the edits could not be stored, if they could not. */
  unsaved?: string;
}

/** One side of a clash, or a text that the author has made of the two. */
export type Settlement = 'mine' | 'theirs' | { text: string };

export interface Version {
  id: string;
  at: number;
  /** Why it was kept. */
  reason: string;
  /** What the author has called it, or empty. One with a name is never thinned out. */
  name: string;
}

export interface Startable {
  kinds: { id: string; name: string; pitch: string }[];
  bundled: { id: string; title: string }[];
}

/** Where a story's source comes from. */
export type Beginning =
  | { type: 'template'; kind: string }
  | { type: 'bundled'; id: string }
  /** The first is the one to edit, and the story takes them all as its earlier drafts. */
  | { type: 'library'; gameIds: string[] }
  | { type: 'source'; source: Source };

/** What the page may ask of the library about the stories that are written in it. */
export interface StoryQuestions {
  startable(): Promise<Startable>;
  hasGuide(kind: string): Promise<boolean>;
  /** The story among some files, a folder's or a zip's, and the directory that its main file is in. */
  sourceAmong(files: BroughtFile[]): Promise<{ source: Source; directory: string } | undefined>;
  /** Text as text, whatever its encoding and line ends, and anything else as it is. */
  contentOf(bytes: Uint8Array): Promise<Content>;
  /** Gives its id. */
  create(beginning: Beginning): Promise<string>;
  /** The id of a story that has just this source, if there is one outside the bin. */
  storyWith(source: Source): Promise<string | undefined>;
  /** Gives nothing if the library has no such story. */
  save(id: string, saving: Saving): Promise<Standing | undefined>;
  settle(id: string, clash: Pick<Clash, 'path' | 'tag'>, how: Settlement): Promise<void>;
  /** It differs once the story has been deleted for good, even if a backup has brought it back. */
  markOf(id: string): Promise<string>;
  /** Brings the title and cover that the library shows up to date. */
  describe(id: string): Promise<void>;
  /** Newest first. */
  versions(id: string): Promise<Version[]>;
  /** `damaged` has the paths of the files that could not be read. */
  version(id: string, version: string): Promise<{ source: Source; damaged: string[] }>;
  keepVersion(id: string, reason: string, name?: string): Promise<void>;
  nameVersion(id: string, version: string, name: string): Promise<void>;
  /** Puts the story as it stands among the library's games, and gives that game's id. */
  draftToPlay(id: string): Promise<string>;
  /** The game as one file. It can be played if there is an `about`. */
  build(source: Source): Promise<Checked & { bytes: Uint8Array }>;
  /** Its one file, or a zip of them all. */
  sourceFile(source: Source, name: string): Promise<File>;
}

/** Of a folder that is taken for a story. */
export const MOST_FILES = 1000;
export const MOST_MEGABYTES = 64;
export const TOO_MUCH = `That is too much to be one story, which may have ${MOST_FILES} files and ${MOST_MEGABYTES} MB. Give the story a folder of its own.`;

/** Hidden files, other programs' folders and spare copies, and what was published from the story. */
export function isBesideStory(path: string): boolean {
  return /(^|\/)(\.|(node_modules|__MACOSX)(\/|$))|(~|#|\.(crswap|swp|tmp|bak|zip|html|inglenook)|thumbs\.db|desktop\.ini)$/i.test(
    path,
  );
}

export function afterStep(content: Content | undefined, step: Step): Content | undefined {
  if (!Array.isArray(step)) return step.whole;
  const [from, to, insert] = step;
  const text = typeof content === 'string' ? content : '';
  return text.slice(0, from) + insert + text.slice(to);
}

/** The least that need change. It never parts the two halves of one character. */
export function spliceBetween(before: string, after: string): [from: number, to: number, insert: string] {
  const most = Math.min(before.length, after.length);
  const isSecondHalf = (index: number): boolean => /[\udc00-\udfff]/.test(before.charAt(index));
  let [start, end] = [0, 0];
  while (start < most && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  if (start > 0 && isSecondHalf(start)) start--;
  while (end < most - start && before.charCodeAt(before.length - 1 - end) === after.charCodeAt(after.length - 1 - end))
    end++;
  if (end > 0 && isSecondHalf(before.length - end)) end--;
  return [start, before.length - end, after.slice(start, after.length - end)];
}

export function isSameContent(a: Content | undefined, b: Content | undefined): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** A source as it is kept: its files, and its head. */
export function contentsOf({ kind, main, files }: Source): Map<string, Content> {
  return new Map([...Object.entries(files), [HEAD, JSON.stringify({ kind, main })]]);
}

/** The main file is always there, if only empty. */
export function sourceFrom(contents: ReadonlyMap<string, Content>): Source {
  const { kind, main } = JSON.parse(contents.get(HEAD) as string) as Source;
  return { kind, main, files: { [main]: '', ...Object.fromEntries([...contents].filter(([path]) => path !== HEAD)) } };
}
