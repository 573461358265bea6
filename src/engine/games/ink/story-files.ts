/** A story's files as one game: the main file alone, or a zip whose first entry says which is the main one. */

import { damagedBundle, readBundle, writeBundle } from '../../formats/bundle.ts';
import { type Listing, listingOf } from '../../formats/folder.ts';
import { MissingFile } from '../../formats/locate.ts';
import { decodeText } from '../../formats/text-file.ts';
import type { ZipEntry } from '../../formats/zip.ts';
import { Problem } from '../../problem.ts';
import { locateNamed } from './named-file.ts';
import { BUNDLE_LABEL, COMPILED, isBundle } from './signature.ts';
import { includesIn } from './source-text.ts';

/** Of a story's text, whether source or compiled. */
export const LARGEST_TEXT = 16 * 2 ** 20;
export const TOO_MUCH_TEXT = 'An Ink story can have at most 16 MB of text.';

/** Why a name could not be read, and the name that was probably meant. Only its own folder could tell. */
export type Refusal = [name: string, why: string, guess?: string];

export interface Label {
  main: string;
  /** Of the web page that the story came in. */
  title?: string;
  /** The file that the same page played in a loop. */
  music?: string;
  refusals: Refusal[];
}

export function bundle(label: Label, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  return writeBundle(BUNDLE_LABEL, label, files);
}

/** It and its methods throw a `Problem` for a file that cannot be had. */
export class StoryFiles {
  /** Empty for a story that came as one file. */
  readonly main: string;
  readonly pageTitle: string | undefined;
  readonly pageMusic: string | undefined;
  readonly entries: readonly ZipEntry[];
  readonly mainText: string;
  readonly #refusals: readonly Refusal[];
  readonly #list: Listing;

  constructor(bytes: Uint8Array) {
    const { label, entries } = isBundle(bytes) ? unbundle(bytes) : alone(bytes);
    this.main = label.main;
    this.pageTitle = label.title;
    this.pageMusic = label.music;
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
    return this.#at(locateNamed(name, this.#list));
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
  const { label, entries } = readBundle(zip);
  const { main, title, music, refusals } = label;
  if (typeof main !== 'string' || !Array.isArray(refusals)) throw damagedBundle();
  return {
    label: {
      main,
      title: typeof title === 'string' ? title : undefined,
      music: typeof music === 'string' ? music : undefined,
      refusals: refusals.filter(Array.isArray).map((parts) => parts.map(String) as Refusal),
    },
    entries,
  };
}
