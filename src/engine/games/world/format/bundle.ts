/** A story in several files as one game: a zip of the files that it names, whose first entry says which is the main one. */
import * as z from 'zod';
import { damagedBundle, readBundle, writeBundle } from '../../../formats/bundle.ts';
import { type Listing, listingOf } from '../../../formats/folder.ts';
import { locate, MissingFile } from '../../../formats/locate.ts';
import type { ZipEntry } from '../../../formats/zip.ts';
import { Problem } from '../../../problem.ts';
import { BUNDLE_LABEL } from '../signature.ts';

const LABEL = z.object({
  main: z.string(),
  /** Each name that could not be read, and why. Only the folder that it was gathered from could tell. */
  refusals: z.array(z.tuple([z.string(), z.string()])),
  /** Of those, each that was probably meant as another name. */
  guesses: z.array(z.tuple([z.string(), z.string()])).optional(),
});

export function pack(label: z.output<typeof LABEL>, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  return writeBundle(BUNDLE_LABEL, label, files);
}

/** It and its methods throw a `Problem` for a file that cannot be had. */
export class Bundle {
  readonly main: string;
  readonly #refusals: Map<string, string>;
  readonly #guesses: Map<string, string>;
  readonly #entries: Map<string, ZipEntry>;
  readonly #list: Listing;

  constructor(zip: Uint8Array) {
    const { label: fields, entries } = readBundle(zip);
    const label = LABEL.safeParse(fields).data;
    if (!label) throw damagedBundle();
    this.main = label.main;
    this.#refusals = new Map(label.refusals);
    this.#guesses = new Map(label.guesses);
    this.#entries = new Map(entries.map((entry) => [entry.path, entry]));
    this.#list = listingOf(this.#entries.keys());
  }

  find(name: string): ZipEntry {
    const refusal = this.#refusals.get(name);
    if (this.#guesses.has(name)) throw new MissingFile(name, this.#guesses.get(name));
    if (refusal !== undefined) throw new Problem(refusal);
    const path = this.#entries.has(name) ? name : locate(name, this.#list);
    return { ...(this.#entries.get(path) as ZipEntry), path };
  }
}
