/** What the names of files and folders suggest, as competitions and authoring tools lay them out. */
import { extensionOf, type PaperForm, PICTURE_TYPES } from '../papers/protocol.ts';

const FORMS: readonly [extensions: RegExp, form: PaperForm][] = [
  [/^(txt|text|md|markdown|sol|wlk|hnt|nfo|1st|me|rec|log)$/, 'text'],
  [/^x?html?$/, 'page'],
  [/^pdf$/, 'pdf'],
  [/^(rtf|docx?|odt|epub|xlsx?|ods|trizbort)$/, 'other'],
];

const WALKTHROUGH = /walk ?(through|thru)|\b(walk|wt|solutions?|solve|sol|wlk|hnt|hints?|spoilers?)\b|clues\b/;
const DOCUMENT =
  /read ?me|\b(manual|instructions?|how to play|guide|help|maps?|feelies?|credits|licen[sc]es?|copying|change ?log|transcript|blurb|about|postmortem)\b/;
const COVER = /\bcover( ?art)?\b/;

/** Folders of a game's papers. IFComp gives each entry a `Cover` and a `Walkthrough`. */
const PAPER_FOLDER =
  /^(covers?( art)?|walk ?(through|thru)s?|solutions?|hints?|maps?|feelies|extras?|bonus|docs?|documentation|manuals?)$/;
/** Folders of what a program, or a story that is a page, is made of. */
const WORKS_FOLDER =
  /^(interpreters?|interp|parchment|quixe|js|scripts?|css|styles?|fonts?|libs?|vendor|assets|resources|res|data|static|locales|renpy|sources?|src|extensions|index|sounds?|audio|music|.* (data|files))$/;
/** Folders that say what form a game is in, and not which game it is. */
const PLAIN_FOLDER =
  /^(release|build|dist|bin|out(put)?|game|story|play|files|content|main|www|site|website|web|html5?|online|offline|download|desktop|win(dows)?(32|64)?|pc|mac(os)?|osx|linux|android|z ?code|glulx|inform|ink|twine|tads ?[23]?|images?|img|art|pictures?)( (version|build))?$/;
/** Folders that hold many games. */
const GROUP_FOLDER = /^(games|entries|stories|downloads|documents|main festival|back garden)$/;

/** Of no use without the program or the page that they serve. */
const SUPPORT =
  /^(m?js|css|map|wasm|ttf|otf|woff2?|eot|ico|icns|dll|so|dylib|pak|pck|ini|cfg|xml|ifiction|plist|bat|sh|ogg|oga|opus|mp[34]|m4a|wav|aiff?|flac|webm|mod|midi?|webmanifest|ni|inf|inc|i7x|h|t|twee|tw|zil|dg)$/;

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The way to a file from the deepest folder that it shares with a game, which is the same however the two were brought. */
export function pathFrom(game: string, path: string): string {
  let shared = 0;
  for (let at = 0; at < game.length && game[at] === path[at]; at++) if (game[at] === '/') shared = at + 1;
  return path.slice(shared);
}

/** In lower case, parted by single spaces, however the name parts them. */
function wordsOf(name: string): string {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** What files that belong together have in common: `Lost_Pig.z8` and `lostpig.zblorb.js` give `lostpig`. */
export function stemOf(path: string): string {
  return wordsOf(baseNameOf(path).replace(/(\.[a-z]\w{0,7}){1,2}$/i, '')).replaceAll(' ', '');
}

/** Each stem that this file's name begins with, longest first: `zork1-map.pdf` gives `zork1map` and `zork1`. */
export function stemsIn(path: string): string[] {
  const words = wordsOf(baseNameOf(path).replace(/\.\w+$/, '')).split(' ', 16);
  return words.map((_, index) => words.slice(0, words.length - index).join(''));
}

export function paperFormOf(path: string): PaperForm | undefined {
  const extension = extensionOf(path);
  if (Object.hasOwn(PICTURE_TYPES, extension)) return 'picture';
  if (extension === '') return isNamedAsPaper(baseNameOf(path)) ? 'text' : undefined;
  return FORMS.find(([extensions]) => extensions.test(extension))?.[1];
}

export function isPage(path: string): boolean {
  return paperFormOf(path) === 'page';
}

export function isIndex(path: string): boolean {
  return /^index\.x?html?$/i.test(baseNameOf(path));
}

/** Inform leaves a build for testing in its project, and puts what is released elsewhere. */
export function isInformBuild(path: string): boolean {
  return /\.inform\/Build\/[^/]+$/i.test(path);
}

export function isSupport(path: string): boolean {
  return SUPPORT.test(extensionOf(path));
}

/** A story may be called "Help Wanted" or "The Long Walk", so a page needs a plainer name than other papers do. */
export function isPaperPage(path: string): boolean {
  const [name = '', folder = ''] = path.split('/').reverse();
  const words = wordsOf(name.replace(/\.\w+$/, ''));
  return (
    /walk ?(through|thru)|\b(hints|solutions?|spoilers)$|^licen[sc]es? /.test(words) ||
    DOCUMENT.exec(words)?.[0] === words ||
    (isPaperFolder(folder) && isWalkthrough(folder))
  );
}

/** It may be a game, though nothing but opening it would show that: a character card, say. */
export function mayBeStray(path: string): boolean {
  return !isSupport(path) && !/\.(pdf|jpe?g|gif|webp|svg|bmp)$/i.test(path);
}

// From here on, a path is as `pathFrom` gives it, since the name of a game's own folder may be any words at all.

export function isWalkthrough(path: string): boolean {
  return WALKTHROUGH.test(wordsOf(path));
}

export function isCover(path: string): boolean {
  return paperFormOf(path) === 'picture' && COVER.test(wordsOf(path));
}

export function isNamedAsPaper(path: string): boolean {
  return isWalkthrough(path) || DOCUMENT.test(wordsOf(baseNameOf(path))) || isInPaperFolder(path);
}

export function isInPaperFolder(path: string): boolean {
  return path.split('/').slice(0, -1).some(isPaperFolder);
}

export function isInWorksFolder(path: string): boolean {
  return path.split('/').slice(0, -1).some(isWorksFolder);
}

/** A zip's name is read as a folder's. */
export function folderNameOf(name: string): string {
  return name.replace(/\.zip$/i, '');
}

/** An archive writes a title's spaces as underscores. */
export function entryNameOf(folder: string): string {
  return folderNameOf(folder).replaceAll('_', ' ');
}

function isPaperFolder(name: string): boolean {
  return PAPER_FOLDER.test(wordsOf(folderNameOf(name)));
}

function isWorksFolder(name: string): boolean {
  return /\.(app|inform)$/i.test(name) || WORKS_FOLDER.test(wordsOf(folderNameOf(name)));
}

/** It is a part of some game's folder, and no entry of its own. */
export function isPartFolder(name: string): boolean {
  if (/\.materials$/i.test(name)) return true;
  return isPaperFolder(name) || isWorksFolder(name) || PLAIN_FOLDER.test(wordsOf(folderNameOf(name)));
}

export function isGroupFolder(name: string): boolean {
  return GROUP_FOLDER.test(wordsOf(folderNameOf(name)));
}
