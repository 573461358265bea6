/** Reads the files that a story names, and no others, from wherever its main file lies. */
import { explain } from '../../../explain.ts';
import type { Folder, Gathered } from '../../../formats/folder.ts';
import { locate, MissingFile, MOST_FILES, TOO_MANY_FILES } from '../../../formats/locate.ts';
import { ALL_PICTURES, TOO_MANY_PICTURES } from '../../../formats/picture-file.ts';
import { decodeText } from '../../../formats/text-file.ts';
import { isBundle } from '../signature.ts';
import { pack } from './bundle.ts';
import { Allowance, LARGEST_STORY, TOO_LARGE } from './document.ts';
import { includesIn, picturesIn } from './file-names.ts';
import { MOST_MISTAKES } from './mistakes.ts';
import { YamlFile } from './yaml-file.ts';

/** Parsing is slow, and a file without one of these keys names no other. */
const NAMES_FILES = /\b(include|cover|pictures)["']?[ \t]*:/;
const HAS_ROOMS = /^["']?rooms["']?[ \t]*:|"rooms"\s*:/m;

/** Gives nothing for a file that names no other, or is no story. What is wrong with a story is left for opening it. */
export async function gather(main: string, bytes: Uint8Array, folder: Folder): Promise<Gathered | undefined> {
  if (isBundle(bytes) || bytes.length > LARGEST_STORY) return undefined;
  const files = new Map([[main, bytes]]);
  const refusals = new Map<string, string>();
  const guesses: [string, string][] = [];
  const text = { left: LARGEST_STORY - bytes.length, tooMuch: TOO_LARGE };
  const pictures = { left: ALL_PICTURES, tooMuch: TOO_MANY_PICTURES };
  const allowance = new Allowance();
  const followed = new Set<string>();
  let isStory = false;

  /** Gives the path of a file that had not been read before. */
  const take = async (name: string, room: typeof text): Promise<string | undefined> => {
    if (followed.has(name) || refusals.size >= MOST_MISTAKES) return undefined;
    followed.add(name);
    try {
      const path = locate(name, folder.list);
      if (files.has(path)) return undefined;
      if (files.size >= MOST_FILES) return void refusals.set(name, TOO_MANY_FILES);
      const read = room.left < 0 ? new Uint8Array() : await readAs(name, path);
      if (!read) return undefined;
      room.left -= read.length;
      if (room.left < 0) return void refusals.set(name, room.tooMuch);
      files.set(path, read);
      return path;
    } catch (error) {
      if (error instanceof MissingFile && error.guess) guesses.push([name, error.guess]);
      return void refusals.set(name, explain(error));
    }
  };
  const readAs = (name: string, path: string): Promise<Uint8Array | undefined> =>
    folder.read(path).catch((error) => void refusals.set(name, `“${name}” cannot be read. ${explain(error)}`));

  const follow = async (path: string): Promise<void> => {
    const own = files.get(path) as Uint8Array;
    const words = decodeText(own);
    isStory ||= HAS_ROOMS.test(words);
    if (!NAMES_FILES.test(words) || allowance.isSpent) return;
    const file = new YamlFile(own, path, allowance);
    const included = includesIn(file).map(({ value }) => String(value));
    // Other programs' settings have a title and an `include` too, but not of YAML.
    isStory ||= !!file.root?.members?.has('title') && included.some((name) => /\.ya?ml$/i.test(name));
    for (const name of included) {
      const found = await take(name, text);
      if (found !== undefined) await follow(found);
    }
    for (const { value } of picturesIn(file)) await take(String(value), pictures);
  };

  await follow(main);
  if (!isStory || followed.size === 0) return undefined;
  return {
    bytes: pack({ main, refusals: [...refusals], ...(guesses.length > 0 && { guesses }) }, files),
    paths: [...files.keys()],
  };
}
