/**
 * A story in several files as one game: a zip whose first entry is a label, in JSON. The entry's name says which kind
 * the story is of.
 */
import { zipSync } from 'fflate';
import { Problem } from '../problem.ts';
import { fieldsIn } from './json.ts';
import { listZip, type ZipEntry } from './zip.ts';

/** In local time, as a zip's dates are, so that the same files are the same game everywhere. */
const ZIP_DATE = '2000-01-01T00:00:00';
/** Under a directory, no name can be the label's, or a number that JavaScript would put before it. */
const DIRECTORY = 'story/';

export function writeBundle(labelName: string, label: object, files: Iterable<[string, Uint8Array]>): Uint8Array {
  const entries = Array.from(files, ([path, bytes]) => [DIRECTORY + path, bytes]);
  const first = [labelName, new TextEncoder().encode(JSON.stringify(label))];
  return zipSync(Object.fromEntries([first, ...entries]), { level: 0, mtime: ZIP_DATE });
}

/** The label is unchecked. */
export function readBundle(zip: Uint8Array): { label: Record<string, unknown>; entries: ZipEntry[] } {
  const [first, ...rest] = listZip(zip);
  return {
    label: fieldsIn(new TextDecoder().decode(first?.unpack())) ?? {},
    entries: rest.map((entry) => ({ ...entry, path: entry.path.slice(DIRECTORY.length) })),
  };
}

export function damagedBundle(): Problem {
  return new Problem('This story’s zip is damaged. Unpack it, and open the folder “story”.');
}
