/** Finds a story's source among files that the author brings. It need not be free of mistakes. */
import { directoryOf } from '../../formats/folder.ts';
import { decodeText } from '../../formats/text-file.ts';
import { isZip, listZip } from '../../formats/zip.ts';
import { KINDS, type Kind, likelyKindOf } from '../../kinds.ts';
import { foldersOf } from '../../library/gather.ts';
import type { BroughtFile } from '../../library/protocol.ts';
import { Problem } from '../../problem.ts';
import type { Source } from '../protocol.ts';
import { type Content, isBesideStory, MOST_FILES, MOST_MEGABYTES, TOO_MUCH } from './protocol.ts';

export function contentOf(bytes: Uint8Array): Content {
  try {
    const text = decodeText(bytes, { fatal: true });
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these mark a binary file
    return /[\x00-\x08]/.test(text) ? bytes : text;
  } catch {
    return bytes;
  }
}

export async function sourceAmong(brought: BroughtFile[]): Promise<{ source: Source; directory: string } | undefined> {
  const own = brought.length === 1 ? brought : brought.filter(({ path }) => !isBesideStory(path));
  checkSize(own.map(({ file }) => file.size));
  let files = new Map<string, Uint8Array>();
  for (const { path, file } of own) files.set(path, new Uint8Array(await file.arrayBuffer()));
  const [[name, only] = ['', new Uint8Array()]] = files;
  if (files.size === 1 && isZip(only)) {
    const authoring = await KINDS.find(({ recognises }) => recognises(only))?.authoring?.();
    if (authoring) return { source: await authoring.sourceOf(only, name), directory: '' };
    const entries = listZip(only).filter(({ path }) => !isBesideStory(path));
    checkSize(entries.map(() => 0));
    files = new Map(entries.map(({ path, unpack }) => [path, unpack()]));
    checkSize([...files.values()].map(({ length }) => length));
  }
  const found = await mainAmong(files);
  if (!found) return undefined;
  const directory = directoryOf(found.path);
  const contents = [...files].flatMap(([path, bytes]) => {
    // A main file in an encoding that is not known is still shown, with a mark for each letter that cannot be read.
    const content = path === found.path ? decodeText(bytes) : contentOf(bytes);
    return path.startsWith(directory) ? [[path.slice(directory.length), content]] : [];
  });
  return {
    source: { kind: found.kind.id, main: found.path.slice(directory.length), files: Object.fromEntries(contents) },
    directory,
  };
}

function checkSize(sizes: number[]): void {
  if (sizes.length > MOST_FILES || sizes.reduce((sum, size) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20)
    throw new Problem(TOO_MUCH);
}

/** The one nearest the top that names most of the others. Its name is enough if it is too broken to be recognised. */
async function mainAmong(files: Map<string, Uint8Array>): Promise<{ path: string; kind: Kind } | undefined> {
  const folders = foldersOf(new Map([...files].map(([path, bytes]) => [path, () => bytes])));
  const found: { path: string; kind: Kind; depth: number; weight: number }[] = [];
  for (const [path, bytes] of files) {
    const [recognised, likely] = [KINDS.find(({ recognises }) => recognises(bytes)), likelyKindOf(path)];
    const kind = recognised ?? likely;
    if (!kind?.authoring) continue;
    const directory = directoryOf(path);
    const gathered = await kind.gather?.(path.slice(directory.length), bytes, folders(directory));
    const weight = 4 * (gathered?.paths.length ?? 0) + (recognised ? 2 : 0) + (likely === kind ? 1 : 0);
    found.push({ path, kind, depth: path.split('/').length, weight });
  }
  const isSure = ({ weight }: { weight: number }): number => Number(weight > 1);
  return found.sort(
    (a, b) => isSure(b) - isSure(a) || a.depth - b.depth || b.weight - a.weight || (a.path < b.path ? -1 : 1),
  )[0];
}
