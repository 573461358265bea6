/** Finds the story in what Inky's "Export for web" makes: a page, one of whose scripts is the compiled story. */
import type { Folder } from '../../formats/folder.ts';
import { locate } from '../../formats/locate.ts';
import { decodeText } from '../../formats/text-file.ts';
import { unmarked } from './markup.ts';
import { COMPILED } from './signature.ts';
import { LARGEST_TEXT } from './story-files.ts';

const MOST_PARTS = 32;

export interface WebExport {
  story: { path: string; bytes: Uint8Array };
  title?: string;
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
    return { story: { path, bytes }, paths, ...(title && { title }) };
  }
  return undefined;
}

function pathOf(address: string, list: Folder['list']): string | undefined {
  try {
    return locate(address.replace(/(%[\da-f]{2})+/gi, decodeURIComponent), list);
  } catch {
    // It is on another site, or was left out.
    return undefined;
  }
}
