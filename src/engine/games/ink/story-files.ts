/** A story's files as one game: the main file alone, or a zip whose first entry says which is the main one. */
import { zipSync } from 'fflate';
import { type Listing, listingOf } from '../../formats/folder.ts';
import { fieldsIn } from '../../formats/json.ts';
import { locate, MissingFile } from '../../formats/locate.ts';
import { decodeText } from '../../formats/text-file.ts';
import { listZip, type ZipEntry } from '../../formats/zip.ts';
import { Problem } from '../../problem.ts';
import { BUNDLE_LABEL, COMPILED, isBundle } from './signature.ts';
import { includesIn } from './source-text.ts';

/** In local time, as a zip's dates are, so that the same files are the same game everywhere. */
const ZIP_DATE = '2000-01-01T00:00:00';
/** Under a directory, no name can be the label's, or a number that JavaScript would put before it. */
const DIRECTORY = 'story/';

/** Of a story's text, whether source or compiled. */
export const LARGEST_TEXT = 16 * 2 ** 20;
export const TOO_MUCH_TEXT = 'An Ink story can have at most 16 MB of text.';

/** Why a name could not be read, and the name that was probably meant. Only its own folder could tell. */
export type Refusal = [name: string, why: string, guess?: string];

export interface Label {
  main: string;
  /** Of the web page that the story came in. */
  title?: string;
  refusals: Refusal[];
}

export function bundle(label: Label, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const entries = [...files].map(([path, bytes]) => [DIRECTORY + path, bytes]);
  const first = [BUNDLE_LABEL, new TextEncoder().encode(JSON.stringify(label))];
  return zipSync(Object.fromEntries([first, ...entries]), { level: 0, mtime: ZIP_DATE });
}

/** It and its methods throw a `Problem` for a file that cannot be had. */
export class StoryFiles {
  /** Empty for a story that came as one file. */
  readonly main: string;
  readonly pageTitle: string | undefined;
  readonly entries: readonly ZipEntry[];
  readonly mainText: string;
  readonly #refusals: readonly Refusal[];
  readonly #list: Listing;

  constructor(bytes: Uint8Array) {
    const { label, entries } = isBundle(bytes) ? unbundle(bytes) : alone(bytes);
    this.main = label.main;
    this.pageTitle = label.title;
    this.entries = entries;
    this.#refusals = label.refusals;
    this.#list = listingOf(entries.map(({ path }) => path));
    this.mainText = this.textOf(this.main);
  }

  get isCompiled(): boolean {
    return COMPILED.test(this.mainText);
  }

  find(name: string): ZipEntry {
    const [, why, guess] = this.#refusals.find(([refused]) => refused === name) ?? [];
    if (why) throw guess ? new MissingFile(name, guess) : new Problem(why);
    return this.#at(locate(name, this.#list));
  }

  textOf(path: string): string {
    const { size, unpack } = this.#at(path);
    if (size > LARGEST_TEXT) throw new Problem(TOO_MUCH_TEXT);
    return decodeText(unpack());
  }

  /** By path, the main file and all that it includes. One that cannot be had is left out. */
  texts(): Map<string, string> {
    const texts = new Map([[this.main, this.mainText]]);
    for (const text of this.isCompiled ? [] : texts.values()) {
      for (const include of includesIn(text)) {
        const path = unlessProblem(() => this.find(include.text).path);
        if (path !== undefined && !texts.has(path)) texts.set(path, this.textOf(path));
      }
    }
    return texts;
  }

  #at(path: string): ZipEntry {
    const entry = this.entries.find((each) => each.path === path);
    if (!entry) throw new MissingFile(path, undefined);
    return entry;
  }
}

export function unlessProblem<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

function alone(bytes: Uint8Array): { label: Label; entries: ZipEntry[] } {
  return { label: { main: '', refusals: [] }, entries: [{ path: '', size: bytes.length, unpack: () => bytes }] };
}

function unbundle(zip: Uint8Array): { label: Label; entries: ZipEntry[] } {
  const [first, ...rest] = listZip(zip);
  const { main, title, refusals } = fieldsIn(new TextDecoder().decode(first?.unpack())) ?? {};
  if (typeof main !== 'string' || !Array.isArray(refusals))
    throw new Problem('This story’s zip is damaged. Unpack it, and open the folder “story”.');
  return {
    label: {
      main,
      title: typeof title === 'string' ? title : undefined,
      refusals: refusals.filter(Array.isArray).map((parts) => parts.map(String) as Refusal),
    },
    entries: rest.map((entry) => ({ ...entry, path: entry.path.slice(DIRECTORY.length) })),
  };
}
