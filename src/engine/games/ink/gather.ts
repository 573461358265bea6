/** Reads the files that a story names, and no others, from wherever its main file lies. */
import { explain } from '../../explain.ts';
import { directoryOf, type Folder, type Gathered, type Listing } from '../../formats/folder.ts';
import { MissingFile, MOST_FILES, TOO_MANY_FILES } from '../../formats/locate.ts';
import { ALL_PICTURES, TOO_MANY_PICTURES } from '../../formats/picture-file.ts';
import { decodeText } from '../../formats/text-file.ts';
import { Problem } from '../../problem.ts';
import { PICTURE_NAME, SOUND_NAME } from './media.ts';
import { locateNamed, unescaped } from './named-file.ts';
import { loadProgram } from './program.ts';
import { COMPILED, isBundle, looksLikeInk } from './signature.ts';
import { includesIn } from './source-text.ts';
import { bundle, LARGEST_TEXT, type Refusal, StoryFiles, TOO_MUCH_TEXT } from './story-files.ts';
import { fileTagsIn, isWorkedOut, SOUND_TAGS, type Tag } from './tags.ts';
import { exportIn, showsOwnMedia } from './web-export.ts';

const ALL_SOUNDS = 160 * 2 ** 20;
const TOO_MANY_SOUNDS = 'A story’s sounds can be at most 160 MB together.';

/** What is left for one sort of file. */
interface Room {
  left: number;
  tooMuch: string;
}

/**
 * Gives nothing for a file that is no story, or that is whole and known by its content. What is wrong with a story is
 * left for opening it.
 */
export async function gather(name: string, bytes: Uint8Array, folder: Folder): Promise<Gathered | undefined> {
  if (isBundle(bytes) || bytes.length > LARGEST_TEXT) return undefined;
  if (/\.html?$/i.test(name)) return gatherExport(name, bytes, folder);
  const isKnown = looksLikeInk(bytes);
  if (!isKnown && (!/\.ink$/i.test(name) || bytes.length === 0 || decodeText(bytes).includes('\0'))) return undefined;
  const { files, refusals } = await filesNamedBy(name, bytes, folder);
  if (isKnown && files.size === 1 && refusals.length === 0 && includesIn(decodeText(bytes)).length === 0)
    return undefined;
  return { bytes: bundle({ main: name, refusals }, files), paths: [...files.keys()] };
}

/** An export is left as a web page if it needs its own scripts: for its media, an external function or an old Ink. */
async function gatherExport(page: string, bytes: Uint8Array, folder: Folder): Promise<Gathered | undefined> {
  const found = await exportIn(decodeText(bytes), folder);
  if (!found || showsOwnMedia(decodeText(found.story.bytes))) return undefined;
  const { files, refusals } = await filesNamedBy(found.story.path, found.story.bytes, folder, found.music);
  const game = bundle({ main: found.story.path, title: found.title, music: found.music, refusals }, files);
  const { program } = await loadProgram(new StoryFiles(game));
  return program && { bytes: game, paths: [...new Set([page, ...found.paths, ...files.keys()])] };
}

async function filesNamedBy(
  main: string,
  bytes: Uint8Array,
  { list, read }: Folder,
  music?: string,
): Promise<{ files: Map<string, Uint8Array>; refusals: Refusal[] }> {
  const files = new Map([[main, bytes]]);
  const refusals: Refusal[] = [];
  const followed = new Set<string>();
  const text: Room = { left: LARGEST_TEXT - bytes.length, tooMuch: TOO_MUCH_TEXT };
  const pictures: Room = { left: ALL_PICTURES, tooMuch: TOO_MANY_PICTURES };
  const sounds: Room = { left: ALL_SOUNDS, tooMuch: TOO_MANY_SOUNDS };

  /** Gives a file that had not been read before. */
  const take = async (name: string, room: Room): Promise<Uint8Array | undefined> => {
    if (followed.has(name) || refusals.length >= MOST_FILES) return undefined;
    followed.add(name);
    try {
      const path = locateNamed(name, list);
      if (files.has(path)) return undefined;
      if (files.size >= MOST_FILES) throw new Problem(TOO_MANY_FILES);
      if (room.left < 0) throw new Problem(room.tooMuch);
      const content = await read(path).catch((error) => {
        throw new Problem(`“${name}” cannot be read. ${explain(error)}`);
      });
      room.left -= content.length;
      if (room.left < 0) throw new Problem(room.tooMuch);
      files.set(path, content);
      return content;
    } catch (error) {
      refusals.push(
        error instanceof MissingFile && error.guess ? [name, error.message, error.guess] : [name, explain(error)],
      );
      return undefined;
    }
  };

  const tags: Tag[] = [];
  const texts = [decodeText(bytes)];
  for (const words of texts) {
    for (const tag of fileTagsIn(words)) tags.push(tag);
    for (const include of COMPILED.test(words) ? [] : includesIn(words)) {
      const included = await take(include.text, text);
      if (included) texts.push(decodeText(included));
    }
  }
  for (const tag of tags.filter((each) => !isWorkedOut(each)))
    await take(tag.value, SOUND_TAGS.includes(tag.name) ? sounds : pictures);
  if (music) await take(music, sounds);
  // A name that is worked out in play may be any that starts as it does.
  const starts = new Map(tags.filter(isWorkedOut).map((tag) => [`${tag.name}:${tag.value.split('{')[0]}`, tag]));
  for (const { name, value } of starts.values()) {
    const [room, ending] = SOUND_TAGS.includes(name) ? [sounds, SOUND_NAME] : [pictures, PICTURE_NAME];
    for (const path of list ? pathsStarting(value.split('{')[0] ?? '', list) : [])
      if (ending.test(path)) await take(path, room);
  }
  return { files, refusals };
}

function pathsStarting(written: string, list: Listing): string[] {
  const start = unescaped(written).replace(/^\.\//, '').toLowerCase();
  const paths: string[] = [];
  const directories = [''];
  for (const directory of directories) {
    if (directories.length > MOST_FILES) break;
    for (const path of namesIn(directory, list).map((name) => directory + name)) {
      const isInside = path.toLowerCase().startsWith(start);
      if (directoryOf(path) !== path) paths.push(...(isInside ? [path] : []));
      else if (isInside || start.startsWith(path.toLowerCase())) directories.push(path);
    }
  }
  return paths;
}

function namesIn(directory: string, list: Listing): string[] {
  try {
    return list(directory).toSorted();
  } catch {
    // It is locked, or leads out of the story.
    return [];
  }
}
