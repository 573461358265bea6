/** A story and its folder as one game: a zip of the files, whose first entry says which is the first page. */
import * as z from 'zod';
import { damagedBundle, readBundle, writeBundle } from '../../formats/bundle.ts';
import { Problem } from '../../problem.ts';
import { BUNDLE_LABEL, isBundle } from './signature.ts';

/** What a story in one file calls its page. */
const ONLY_PAGE = 'index.html';

const LABEL = z.object({
  main: z.string(),
  /** Why the folder could not be taken whole. Only whoever gathered it could tell. */
  refusal: z.string().optional(),
});

export interface Site {
  main: string;
  /** By path. Each is unpacked when it is asked for. */
  files: ReadonlyMap<string, () => Uint8Array>;
}

export function pack(label: z.output<typeof LABEL>, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  return writeBundle(
    BUNDLE_LABEL,
    label,
    [...files].sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

export function siteIn(bytes: Uint8Array): Site {
  if (!isBundle(bytes)) return { main: ONLY_PAGE, files: new Map([[ONLY_PAGE, () => bytes]]) };
  const { label: fields, entries } = readBundle(bytes);
  const label = LABEL.safeParse(fields).data;
  if (label?.refusal) throw new Problem(label.refusal);
  const files = new Map(entries.map(({ path, unpack }) => [path, unpack]));
  if (!label || !files.has(label.main)) throw damagedBundle();
  return { main: label.main, files };
}

export function isPage(path: string): boolean {
  return /\.html?$/i.test(path);
}
