/** A story in several files as one game: a zip of the files that it names, whose first entry says which is the main one. */
import { zipSync } from 'fflate';
import * as z from 'zod';
import { type Listing, listingOf } from '../../../formats/folder.ts';
import { fieldsIn } from '../../../formats/json.ts';
import { listZip, type ZipEntry } from '../../../formats/zip.ts';
import { Problem } from '../../../problem.ts';
import { BUNDLE_LABEL } from '../signature.ts';
import { locate, MissingFile } from './file-names.ts';

/** In local time, as a zip's dates are, so that the same files are the same game everywhere. */
const ZIP_DATE = '2000-01-01T00:00:00';

const LABEL = z.object({
  main: z.string(),
  /** Each name that could not be read, and why. Only the folder that it was gathered from could tell. */
  refusals: z.array(z.tuple([z.string(), z.string()])),
  /** Of those, each that was probably meant as another name. */
  guesses: z.array(z.tuple([z.string(), z.string()])).optional(),
});

export function pack(label: z.output<typeof LABEL>, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  // Under a directory, no name can be the label's, or a number that JavaScript would put before it.
  const entries = [...files].map(([path, bytes]) => [`story/${path}`, bytes]);
  const first = [BUNDLE_LABEL, new TextEncoder().encode(JSON.stringify(label))];
  return zipSync(Object.fromEntries([first, ...entries]), { level: 0, mtime: ZIP_DATE });
}

/** It and its methods throw a `Problem` for a file that cannot be had. */
export class Bundle {
  readonly main: string;
  readonly #refusals: Map<string, string>;
  readonly #guesses: Map<string, string>;
  readonly #entries: Map<string, ZipEntry>;
  readonly #list: Listing;

  constructor(zip: Uint8Array) {
    const [first, ...rest] = listZip(zip);
    const label = LABEL.safeParse(fieldsIn(new TextDecoder().decode(first?.unpack()))).data;
    if (!label) throw new Problem(`This story’s zip is damaged. Unpack it, and open the folder “story”.`);
    this.main = label.main;
    this.#refusals = new Map(label.refusals);
    this.#guesses = new Map(label.guesses);
    this.#entries = new Map(rest.map((entry) => [entry.path.replace(/^story\//, ''), entry]));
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
