import { textsToString } from '../../text.ts';
import { Machine } from './machine.ts';
import type { Story } from './story.ts';

const OPENING_BUDGET = 2_000_000;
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
  const [first, ...rest] =
    paragraphs.find((lines) => /^(Release|Revision) \d+ \/ Serial/im.test(lines))?.split('\n') ?? [];
  const title = first?.trim();
  return title && rest.length > 0 && title.length <= LONGEST_TITLE && !/^(copyright|\(c\))/i.test(title)
    ? title
    : undefined;
}
