/** A story and its folder as one game: a zip of the files, whose first entry says which is the first page. */
import { zipSync } from 'fflate';
import * as z from 'zod';
import { fieldsIn } from '../../formats/json.ts';
import { listZip } from '../../formats/zip.ts';
import { Problem } from '../../problem.ts';
import { BUNDLE_LABEL, isBundle } from './signature.ts';

/** In local time, as a zip's dates are, so that the same files are the same game everywhere. */
const ZIP_DATE = '2000-01-01T00:00:00';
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
  // Under a directory, no name can be the label's, or a number that JavaScript would put before it.
  const entries = [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, bytes]) => [`story/${path}`, bytes]);
  const first = [BUNDLE_LABEL, new TextEncoder().encode(JSON.stringify(label))];
  return zipSync(Object.fromEntries([first, ...entries]), { level: 0, mtime: ZIP_DATE });
}

export function siteIn(bytes: Uint8Array): Site {
  if (!isBundle(bytes)) return { main: ONLY_PAGE, files: new Map([[ONLY_PAGE, () => bytes]]) };
  const [first, ...rest] = listZip(bytes);
  const label = LABEL.safeParse(fieldsIn(new TextDecoder().decode(first?.unpack()))).data;
  if (label?.refusal) throw new Problem(label.refusal);
  const files = new Map(rest.map(({ path, unpack }) => [path.replace(/^story\//, ''), unpack]));
  if (!label || !files.has(label.main))
    throw new Problem('This story’s zip is damaged. Unpack it, and open the folder “story”.');
  return { main: label.main, files };
}

export function isPage(path: string): boolean {
  return /\.html?$/i.test(path);
}
