/** Makes a game of an entry whose story is a page. */
import { directoryOf } from '../../formats/folder.ts';
import { decodeText } from '../../formats/text-file.ts';
import { foldersOf, gatherFrom } from '../gather.ts';
import { baseNameOf, isIndex, isInPaperFolder, isNamedAsPaper, isWalkthrough, paperFormOf, stemOf } from './names.ts';
import type { FoundFile } from './roles.ts';
import type { Entry } from './split.ts';

const INDEX = 'index.html';

/** The page that a story starts from: the highest, and of those the index, or the one named as its folder is. */
export function mainPageOf(pages: FoundFile[], { name = '' }: Entry): FoundFile | undefined {
  const depth = ({ path }: FoundFile): number => path.split('/').length;
  const rank = ({ path }: FoundFile): number =>
    isIndex(path) ? 0 : [stemOf(name), 'play', 'start', 'game', 'main'].includes(stemOf(path)) ? 1 : 2;
  return pages.toSorted((a, b) => depth(a) - depth(b) || rank(a) - rank(b) || b.size - a.size)[0];
}

export async function mentions(page: FoundFile, { path }: FoundFile): Promise<boolean> {
  return isMentioned(decodeText(await page.read()), baseNameOf(path));
}

/** A kind takes all of the folder that it is given, so it is given no other game, and no paper that it does not name. */
export async function gameOfPage(page: FoundFile, entry: Entry): Promise<Uint8Array> {
  const bytes = await page.read();
  const text = decodeText(bytes);
  const directory = directoryOf(page.path);
  const within = (files: FoundFile[]): [string, FoundFile][] =>
    files.flatMap((file): [string, FoundFile][] => {
      const path = file.path.slice(directory.length);
      return file.path.startsWith(directory) && !/\.zip\//i.test(path) ? [[path, file]] : [];
    });
  const files = [
    ...within([...entry.leads, ...entry.rest]).filter(
      ([path, file]) => file === page || !isBeside(path, file) || isMentioned(text, baseNameOf(path)),
    ),
    ...within(entry.shared ?? []).filter(([path]) => isMentioned(text, path.replace(/(?<=\/).*/s, ''))),
  ];
  const readers = new Map(files.map(([path, { read }]) => [path, read]));
  const main = baseNameOf(page.path);
  const gathered = await gatherFrom(main, bytes, foldersOf(readers)(''));
  if (gathered || page.role === 'story-page' || !entry.root || readers.has(INDEX)) return gathered?.bytes ?? bytes;
  // A competition takes a page by any name, where a site must have an index.
  return (await gatherFrom(INDEX, bytes, foldersOf(readers.set(INDEX, page.read))('')))?.bytes ?? bytes;
}

/** It came with the story, and is no part of it. A script may ask for a picture or a text by a name that it makes up. */
function isBeside(path: string, { role }: FoundFile): boolean {
  if (role === 'program' || role === 'foreign') return true;
  if (/^(cover|walkthrough)\/[^/]+$/i.test(path)) return true;
  if (path.includes('/') && !isInPaperFolder(path)) return false;
  const form = paperFormOf(path);
  if (form === 'page') return isWalkthrough(path);
  return form === 'pdf' || form === 'other' || (form === 'text' && !path.includes('/') && isNamedAsPaper(path));
}

function isMentioned(text: string, name: string): boolean {
  return text.includes(name) || text.includes(name.replaceAll(' ', '%20'));
}
