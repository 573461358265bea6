/** The sentences of the play, as ranges of the page. */
import { lettersOf, sentencesIn } from '../../../engine/studio/trying/protocol.ts';

export const PARAGRAPHS = '[data-choice], [data-page] > :is(p, pre)';

export function sentencesOf(paragraph: Element): Range[] {
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  const nodes: Node[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const pointAt = (offset: number): [Node, number] => {
    let left = offset;
    for (const node of nodes) {
      const length = node.textContent?.length ?? 0;
      if (left <= length) return [node, left];
      left -= length;
    }
    return [paragraph, 0];
  };
  return sentencesIn(paragraph.textContent ?? '').map(({ sentence, at }) => {
    const range = document.createRange();
    range.setStart(...pointAt(at));
    range.setEnd(...pointAt(at + sentence.length));
    return range;
  });
}

/** The sentence under a pointer, and its part from the letter that is pointed at. */
export function pointedAt(target: EventTarget, x: number, y: number): { sentence: Range; rest: Range } | undefined {
  const paragraph = target instanceof Element ? target.closest(PARAGRAPHS) : null;
  const isUnder = (range: Range): boolean =>
    [...range.getClientRects()].some(({ left, right, top, bottom, height }) => {
      const leading = height / 4;
      return left <= x && x <= right && top - leading <= y && y <= bottom + leading;
    });
  const sentence = paragraph ? sentencesOf(paragraph).find(isUnder) : undefined;
  if (!sentence) return undefined;
  const rest = sentence.cloneRange();
  const caret = document.caretPositionFromPoint?.(x, y);
  const legacy = caret ? undefined : document.caretRangeFromPoint?.(x, y);
  const [node, offset = 0] = caret ? [caret.offsetNode, caret.offset] : [legacy?.startContainer, legacy?.startOffset];
  // A caret lies between letters, and one at the end of a word belongs to that word.
  const isAtWordEnd = offset > 0 && lettersOf(node?.textContent?.[offset] ?? '') === '';
  if (node && sentence.isPointInRange(node, offset)) rest.setStart(node, offset - Number(isAtWordEnd));
  return { sentence, rest };
}

/** Its step, and how many letters of that step's choice and reply come before it. */
export function placeOf(sentence: Range, rest: Range): [step: number, letters: number] | undefined {
  const step = sentence.startContainer.parentElement?.closest<HTMLElement>('[data-step]');
  const first = step?.querySelector('[data-choice], [data-page]');
  if (!step || !first) return undefined;
  const earlier = document.createRange();
  earlier.setStart(first, 0);
  earlier.setEnd(rest.startContainer, rest.startOffset);
  const isPastTheLast = lettersOf(rest.toString()) === '';
  return [Number(step.dataset.step), lettersOf(earlier.toString()).length - Number(isPastTheLast)];
}
