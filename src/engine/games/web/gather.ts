/** Makes one game of a page and its folder. A script may name any file as it runs, so the whole folder is taken. */
import { decodeHTML } from 'entities/decode';
import { directoryOf, type Folder, type Gathered, type Listing } from '../../formats/folder.ts';
import { decodeText } from '../../formats/text-file.ts';
import { messageOf } from '../../problem.ts';
import { isPage, pack } from './bundle.ts';
import { isErrorPage } from './markup.ts';
import { isBundle, isTwine } from './signature.ts';

const MOST_MEGABYTES = 250;
const MOST_FILES = 20_000;
const DEEPEST = 32;
/** Each is a request to the site. */
const MOST_NAMED_FILES = 1000;

const TOO_LARGE = `This story’s folder is too large: it may hold ${MOST_MEGABYTES} MB, in 20,000 files. If other things are in it, give the story a folder of its own.`;

/** A relative path in quotes or brackets, to a file of a type that pages use. */
const NAMED_FILE =
  /(?<=["'([=])[^"'()[\]<>:=?#\n\\]{1,200}\.(?:png|jpe?g|gif|webp|avif|svg|mp3|ogg|opus|wav|m4a|flac|mp4|webm|woff2?|[ot]tf|css|m?js|json)(?=["')\]>?#\s])/gi;

export async function gather(name: string, bytes: Uint8Array, folder: Folder): Promise<Gathered | undefined> {
  if (isBundle(bytes)) return undefined;
  const twine = isTwine(bytes);
  const html = decodeText(bytes);
  if (!twine && !isFirstPage(name, html, folder)) return undefined;
  const main = isPage(name) ? name : 'index.html';
  const files = new Map([[main, bytes]]);
  const refusal = await (folder.list ? takeAll(files, html, folder, folder.list) : takeNamed(files, html, folder));
  const paths = [name, ...[...files.keys()].slice(1)];
  if (refusal) return { bytes: pack({ main, refusal }, new Map()), paths };
  return twine && files.size === 1 ? undefined : { bytes: pack({ main }, files), paths };
}

/** An index, or in a folder that has none, a page that runs a script. */
function isFirstPage(name: string, html: string, { list }: Folder): boolean {
  const isIndex = (path: string): boolean => /^index\.html?$/i.test(path);
  if (!isPage(name) || !/<[a-z]/i.test(html) || isErrorPage(html)) return false;
  return isIndex(name) || (/<script\b/i.test(html) && !list?.('').some(isIndex));
}

/** Gives the reason, if it cannot. Another Twine story is a game of its own, unless this one names it. */
async function takeAll(
  files: Map<string, Uint8Array>,
  html: string,
  { read }: Folder,
  list: Listing,
): Promise<string | undefined> {
  const isNamed = (path: string): boolean => [path, encodeURI(path)].some((written) => html.includes(written));
  const paths = list('').filter((path) => !files.has(path));
  let size = html.length;
  for (const path of paths) {
    if (paths.length > MOST_FILES) return TOO_LARGE;
    try {
      if (path.endsWith('/')) {
        if (path.split('/').length <= DEEPEST) for (const inner of list(path)) paths.push(path + inner);
        continue;
      }
      const bytes = await read(path);
      if (isPage(path) && !path.includes('/') && isTwine(bytes) && !isNamed(path)) continue;
      size += bytes.length;
      if (size > MOST_MEGABYTES * 2 ** 20) return TOO_LARGE;
      files.set(path, bytes);
    } catch (error) {
      if (isNamed(path)) return `This story’s file “${path}” could not be read. ${messageOf(error)}`;
    }
  }
  return undefined;
}

/** From a site, only what the page and its style sheets name can be had. The page tells of any that is missing. */
async function takeNamed(files: Map<string, Uint8Array>, html: string, { read }: Folder): Promise<string | undefined> {
  const paths = new Set(pathsNamedIn(decodeHTML(html), ''));
  let [size, asked] = [html.length, 0];
  for (const path of paths) {
    if (++asked > MOST_NAMED_FILES) break;
    const bytes = await read(path).catch(() => undefined);
    if (!bytes) continue;
    size += bytes.length;
    if (size > MOST_MEGABYTES * 2 ** 20) return TOO_LARGE;
    files.set(path, bytes);
    if (/\.css$/i.test(path)) for (const inner of pathsNamedIn(decodeText(bytes), directoryOf(path))) paths.add(inner);
  }
  return undefined;
}

/** Only those that stay inside the story's folder. */
function pathsNamedIn(text: string, directory: string): string[] {
  const root = 'file:///story/';
  return (text.match(NAMED_FILE) ?? []).flatMap((written) => {
    const href = URL.canParse(written, root) ? new URL(written, root + directory).href : '';
    const path = new URLSearchParams(`path=${href.slice(root.length).replace(/[+&]/g, encodeURIComponent)}`).get(
      'path',
    );
    return href.startsWith(root) && path && !path.split('/').includes('..') ? [path] : [];
  });
}
