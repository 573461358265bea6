/** What the library shows of a story: the tags at its top. */
import type { PictureFile } from '../../display/protocol.ts';
import { unmarked } from './markup.ts';
import { pictureIn } from './media.ts';
import type { StoryFiles } from './story-files.ts';
import { isWorkedOut, topTagsIn } from './tags.ts';

const LONGEST = { title: 200, author: 100, blurb: 2400, ifid: 63 };

export type About = Partial<Record<keyof typeof LONGEST, string>> & { cover?: PictureFile };

export function aboutStory(files: StoryFiles): About {
  const tags = topTagsIn(files.mainText).filter((tag) => !isWorkedOut(tag));
  const given = (wanted: string): string | undefined => tags.find(({ name }) => name === wanted)?.value;
  const worded = (name: keyof typeof LONGEST, otherwise = ''): string =>
    clipped(unmarked(given(name) || otherwise), LONGEST[name]);
  const [title, author, blurb] = [worded('title', files.pageTitle), worded('author'), worded('blurb')];
  // The Treaty of Babel writes one in capitals.
  const ifid = worded('ifid').toUpperCase();
  const cover = pictureIn(files, given('cover') ?? '')?.file;
  return {
    ...(title && { title }),
    ...(author && { author }),
    ...(blurb && { blurb }),
    ...(ifid && { ifid }),
    ...(cover && { cover }),
  };
}

function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
}
