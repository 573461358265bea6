import { textsToString } from '../../text.ts';
import { Machine } from './machine.ts';
import type { Story } from './story.ts';

const OPENING_BUDGET = 2_000_000;
const RELEASE = /^(Release|Revision) \d+ \/ Serial/im;
const LONGEST_TITLE = 70;

/** Z-code holds no title, but by custom a story prints a banner that starts with it and names its release. */
export function titleInBanner(story: Story): string | undefined {
  const m = new Machine(story, { seed: 0, seedChosen: true, options: {} });
  m.budget = OPENING_BUDGET;
  try {
    m.run();
  } catch {
    return undefined;
  }
  const paragraphs = textsToString(m.screen.takeText()).split(/\n\s*\n/);
  const at = paragraphs.findIndex((lines) => RELEASE.test(lines));
  // A long credit may leave the release in a paragraph of its own.
  const banner = paragraphs[RELEASE.test(paragraphs[at]?.split('\n')[0] ?? '') ? at - 1 : at] ?? '';
  const title = banner.split('\n')[0]?.trim();
  return title && title.length <= LONGEST_TITLE && !/^(copyright|\(c\))|\.$/i.test(title) ? title : undefined;
}
