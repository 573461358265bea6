/** Lays a narration's paragraphs out for the transcript. */
import type { Role, Run, Style, Text } from '../../../display/protocol.ts';
import type { Story } from '../model/story.ts';
import { blocksOf, toRuns } from './markup.ts';

/** What is shown between one pause and the next. */
export type Page = Text[];

const HEADING: Style = { size: 1.3, align: 'center' };
const BREAK: Run = { text: '\n\n' };

/** No page is empty: a pause with nothing on one side of it is dropped. */
export function pagesOf(paragraphs: readonly string[], role: Role, { pictures }: Story): Page[] {
  let page: Page = [];
  const pages = [page];
  const add = (runs: readonly Run[]): void => {
    if (page.length === 0) page.push({ role, runs: [] });
    for (const run of [...runs, BREAK]) page.at(-1)?.runs.push(run);
  };
  let isHeading = false;
  for (const block of paragraphs.flatMap(blocksOf)) {
    if ('text' in block) {
      const runs = toRuns(block.text);
      add(isHeading ? runs.map(({ text, style }) => ({ text, style: { ...style, ...HEADING } })) : runs);
    } else if (block.mark === 'pause') {
      page = [];
      pages.push(page);
    } else if (block.mark === 'clear')
      page.push({ role, runs: [], newPage: true, ...(page.length > 0 && { unread: true }) });
    else if (block.mark === 'heading' || block.mark === 'body') isHeading = block.mark === 'heading';
    else {
      const picture = pictures.get(block.mark.replace('picture ', ''))?.shown;
      if (picture) add([{ text: `[${picture.alt}]`, style: { picture, align: 'center' } }]);
    }
  }
  // Only story text runs on into what follows it.
  if (role !== 'story') for (const { runs } of pages.flat()) runs.pop();
  return pages.filter((texts) => texts.length > 0);
}
