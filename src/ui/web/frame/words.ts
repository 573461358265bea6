/** What the story shows, for the transcript. */
import { LIMITS } from '../../../engine/games/web/protocol.ts';
import type { Format } from './formats.ts';

const IN_TRANSITION = ':active-view-transition';

/** Those of the latest passage or, with no format to say where that is, of the whole page. */
export function wordsShown(format: Format | undefined): string {
  const passage = format ? [...document.querySelectorAll<HTMLElement>(format.passage)].at(-1) : document.body;
  if (!passage) return '';
  const whileRead = new CSSStyleSheet();
  whileRead.replaceSync(format?.whileRead ?? '');
  document.adoptedStyleSheets.push(whileRead);
  // biome-ignore lint/performance/useDomNodeTextContent: what the story hides must stay out of the transcript
  const words = passage.innerText;
  document.adoptedStyleSheets.pop();
  return words
    .replace(/\n\s*\n/g, '\n\n')
    .trim()
    .slice(0, LIMITS.text);
}

/** In a view transition, the document may still hold the passage before. */
export function isChanging(): boolean {
  return CSS.supports(`selector(${IN_TRANSITION})`) && document.documentElement.matches(IN_TRANSITION);
}
