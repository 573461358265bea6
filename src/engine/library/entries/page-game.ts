/** Makes a game of an entry whose story is a page. */
import { directoryOf } from '../../formats/folder.ts';
import { decodeText } from '../../formats/text-file.ts';
import { foldersOf, gatherFrom } from '../gather.ts';
import {
  baseNameOf,
  isIndex,
  isInPaperFolder,
  isInWorksFolder,
  isNamedAsPaper,
  isPage,
  isPaperPage,
  isWalkthrough,
  mayBeStray,
  paperFormOf,
  pathFrom,
  stemOf,
} from './names.ts';
import { type FoundFile, opens, type Role } from './roles.ts';
import type { Entry } from './split.ts';

const INDEX = 'index.html';
const LINK_WITHIN = /<a\b[^<>]{0,500}\bhref=(?!["']?(\w+:|\/\/))/i;

/** Those of an entry's leads that have these roles. Hints may be written as a story is, so they are left out. */
export function leadsOf({ leads }: Entry, ...roles: Role[]): FoundFile[] {
  const others = leads.filter(({ path, role }) => !role.endsWith('-page') || !isPaperPage(path));
  return (others.length > 0 ? others : leads.filter(({ role }) => role === 'story-page')).filter(({ role }) =>
    roles.includes(role),
  );
}

/** Of an entry's pages that no kind knows by their content, the one that is its story, if any is. */
export async function pageOf(entry: Entry): Promise<FoundFile | undefined> {
  const page = mainPageOf(leadsOf(entry, 'scripted-page', 'plain-page', 'link'), entry);
  if (!page || page.role === 'link') return undefined;
  const [other] = leadsOf(entry, 'foreign', 'program', 'source');
  const scripted = leadsOf(entry, 'scripted-page').filter(
    ({ path }) => !other || !isInWorksFolder(pathFrom(other.path, path)),
  );
  if (scripted.length === 0) return other || (await isOnlyDocument(page, entry)) ? undefined : page;
  // It is there to play a story file, which it does with an interpreter that would not run here.
  for (const story of leadsOf(entry, 'foreign'))
    for (const each of scripted) if (isMentioned(await textOf(each), baseNameOf(story.path))) return undefined;
  return page;
}

/** With no script, a page is a story if it is an index or leads to others, and no game lies beside it. */
async function isOnlyDocument(page: FoundFile, { rest }: Entry): Promise<boolean> {
  if (!isIndex(page.path) && !LINK_WITHIN.test(await textOf(page))) return true;
  for (const { path, role, read } of rest)
    if (role === 'other' && mayBeStray(path) && (await read().then(opens, () => false))) return true;
  return false;
}

function textOf({ read }: FoundFile): Promise<string> {
  return read().then(decodeText, () => '');
}

/** The highest, and of those the index, or the one named as its folder is. */
export function mainPageOf(pages: FoundFile[], { name = '' }: Entry): FoundFile | undefined {
  const depth = ({ path }: FoundFile): number => path.split('/').length;
  const rank = ({ path }: FoundFile): number =>
    isIndex(path) ? 0 : [stemOf(name), 'play', 'start', 'game', 'main'].includes(stemOf(path)) ? 1 : 2;
  return pages.toSorted((a, b) => depth(a) - depth(b) || rank(a) - rank(b) || b.size - a.size)[0];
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
  const own = within([...entry.leads, ...entry.rest]);
  const unnamed = await namedByNone(
    own.filter(([path, file]) => file !== page && isBeside(path, file)).map(([path]) => path),
    own.filter(([path, file]) => file === page || (isPage(path) && !isBeside(path, file))).map(([, file]) => file),
  );
  const files = [
    ...own.filter(([path]) => !unnamed.includes(path)),
    ...within(entry.shared ?? []).filter(([path]) => isMentioned(text, path.replace(/(?<=\/).*/s, ''))),
  ];
  const readers = new Map(files.map(([path, { read }]) => [path, read]));
  const main = baseNameOf(page.path);
  const gathered = await gatherFrom(main, bytes, foldersOf(readers)(''));
  if (gathered || page.role !== 'plain-page' || !entry.root || readers.has(INDEX)) return gathered?.bytes ?? bytes;
  // A competition takes a page by any name, where a site must have an index.
  return (await gatherFrom(INDEX, bytes, foldersOf(readers.set(INDEX, page.read))('')))?.bytes ?? bytes;
}

async function namedByNone(paths: string[], pages: FoundFile[]): Promise<string[]> {
  let unnamed = paths;
  for (const page of pages) {
    if (unnamed.length === 0) break;
    const text = await textOf(page);
    unnamed = unnamed.filter((path) => !isMentioned(text, baseNameOf(path)));
  }
  return unnamed;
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
