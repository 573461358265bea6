/** What the library shows of a story. */
import type { PictureFile } from '../../../display/protocol.ts';
import { oneLine } from '../../../text.ts';
import type { Source } from './source.ts';

const LONGEST_AUTHOR = 100;
const LONGEST_BLURB = 2400;

export interface About {
  author?: string;
  blurb?: string;
  ifid?: string;
  cover?: PictureFile;
}

/** For a story that opens. */
export function aboutStory(source: Source): About {
  const given = Object(source.data);
  const author = clipped(oneLine(String(given.author ?? '')), LONGEST_AUTHOR);
  const blurb = clipped(String(given.blurb ?? '').trim(), LONGEST_BLURB);
  // The Treaty of Babel writes one in capitals.
  const ifid = String(given.ifid ?? '').toUpperCase();
  const cover = given.cover && source.picture(String(given.cover.file), ['cover', 'file'])?.file;
  return { ...(author && { author }), ...(blurb && { blurb }), ...(ifid && { ifid }), ...(cover && { cover }) };
}

function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
}
