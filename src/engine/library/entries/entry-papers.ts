/** Picks out an entry's papers. */
import {
  baseNameOf,
  isCover,
  isIndex,
  isInPaperFolder,
  isInWorksFolder,
  isNamedAsPaper,
  isPage,
  isWalkthrough,
  paperFormOf,
  pathFrom,
} from './names.ts';
import type { FoundFile } from './roles.ts';
import type { Entry } from './split.ts';

export interface FoundPaper extends FoundFile {
  name: string;
}

/** A web release has icons, and Inform's has a page for each heading of the source and a thumbnail of the cover. */
const SPARE =
  /^(source(_\d+)?\.html|small cover\.\w+|\(manifest\)\.txt|.*\.js\.license\.txt|(favicon|apple-touch-icon|android-chrome)\b.*)$/i;

/**
 * Walkthroughs first, so that they are never the ones left out. A story that is a page has pictures, pages and texts of
 * its own, so only those that are named as papers are taken for them.
 */
export function papersOf(entry: Entry, game: FoundFile, taken: readonly FoundFile[]): FoundPaper[] {
  const isPageGame = isPage(game.path);
  // An encoded story lies with its interpreter, a folder below its papers.
  const home = game.role === 'encoded' ? game.path.replace(/interpreter\/[^/]*$/i, '') : game.path;
  const isPaper = ({ name, role }: FoundPaper): boolean => {
    const form = paperFormOf(name);
    if (!form || role === 'part' || SPARE.test(baseNameOf(name))) return false;
    if (isInPaperFolder(name) || (form !== 'picture' && isWalkthrough(name))) return true;
    if (isInWorksFolder(name)) return form === 'pdf';
    if (form === 'pdf' || form === 'other' || isCover(name) || isNamedAsPaper(name)) return true;
    return !isPageGame && (form !== 'page' || (role === 'plain-page' && !isIndex(name)));
  };
  const rank = ({ name }: FoundPaper): number => (isWalkthrough(name) ? 0 : paperFormOf(name) === 'picture' ? 2 : 1);
  return [...entry.leads, ...entry.rest]
    .filter((file) => file !== game && !taken.includes(file))
    .map((file) => ({ ...file, name: pathFrom(home, file.path) }))
    .filter(isPaper)
    .sort((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}

/** Best first: one that is called a cover, or else one that is named as the game is. */
export function coversAmong(papers: FoundPaper[], isNamedAsGame: (path: string) => boolean): FoundPaper[] {
  const pictures = papers.filter(({ name }) => paperFormOf(name) === 'picture');
  const depth = ({ name }: FoundPaper): number => (/^cover\//i.test(name) ? 0 : name.split('/').length);
  return [
    ...pictures.filter(({ name }) => isCover(name)).sort((a, b) => depth(a) - depth(b)),
    ...pictures.filter(({ name }) => isNamedAsGame(name)),
  ];
}
