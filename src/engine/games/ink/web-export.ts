/** Finds the story in what Inky's "Export for web" makes: a page, one of whose scripts is the compiled story. */
import type { Folder } from '../../formats/folder.ts';
import { locate } from '../../formats/locate.ts';
import { decodeText } from '../../formats/text-file.ts';
import { unmarked } from './markup.ts';
import { unescaped } from './named-file.ts';
import { COMPILED } from './signature.ts';
import { LARGEST_TEXT } from './story-files.ts';
import { PICTURE_TAGS, SOUND_TAGS, type Tag, tagsIn } from './tags.ts';

const MOST_PARTS = 32;
const AUDIO = /<audio\b[^<>]*>(\s*<source\b[^<>]*>)*/gi;
const MEDIA_NAME = /\.(png|jpe?g|gif|webp|svg|mp[34]|ogg|wav|m4a|webm)\b/i;

export interface WebExport {
  story: { path: string; bytes: Uint8Array };
  title?: string;
  /** The path of what the page itself plays, over and over. */
  music?: string;
  /** The page's scripts and styles, whose work the player does. */
  paths: string[];
}

export async function exportIn(page: string, { list, read }: Folder): Promise<WebExport | undefined> {
  const named = page.matchAll(/<(?:script|link)\b[^<>]{0,300}?\b(?:src|href)=(?:"([^"?]+)|'([^'?]+))/gi);
  const paths = Array.from(named, ([, double, single]) => double ?? single ?? '')
    .slice(0, MOST_PARTS)
    .flatMap((name) => pathOf(name, list) ?? []);
  for (const path of paths.filter((each) => /\.js$/i.test(each))) {
    const bytes = await read(path).catch(() => new Uint8Array());
    if (bytes.length > LARGEST_TEXT || !COMPILED.test(decodeText(bytes.subarray(0, 256)))) continue;
    const title = unmarked(/<title>([^<]*)</i.exec(page)?.[1] ?? '');
    return { story: { path, bytes }, paths, music: musicIn(page, list), ...(title && { title }) };
  }
  return undefined;
}

/** By a tag that the author taught the page, or by HTML. A `background` is Inky's own, and only decoration. */
export function showsOwnMedia(story: string): boolean {
  const known = [...PICTURE_TAGS, ...SOUND_TAGS, 'background', 'link', 'linkopen', 'alt'];
  const isOwn = ({ name, value }: Tag): boolean => !known.includes(name) && MEDIA_NAME.test(value || name);
  return /<(img|audio|video)\s/i.test(story) || tagsIn(story).some(isOwn);
}

/** Some authors give the story its music by adding an element to Inky's page. */
function musicIn(page: string, list: Folder['list']): string | undefined {
  const elements = page.replace(/<!--[\s\S]*?(-->|$)/g, '').match(AUDIO) ?? [];
  const looping = elements.find((element) => /\sautoplay\b/i.test(element) && /\sloop\b/i.test(element)) ?? '';
  const sources = looping.matchAll(/\ssrc=(?:"([^"?]+)|'([^'?]+))/gi);
  return Array.from(sources, ([, double, single]) => pathOf(double ?? single ?? '', list)).find(Boolean);
}

function pathOf(address: string, list: Folder['list']): string | undefined {
  try {
    return locate(unescaped(address), list);
  } catch {
    // It is on another site, or was left out.
    return undefined;
  }
}
