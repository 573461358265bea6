import { type HTMLAttributes, type KeyboardEvent, type RefObject, useEffect, useRef, useState } from 'react';
import type { Origin } from '../../../engine/studio/trying/protocol.ts';
import { messageOf } from '../../../store/explained.ts';
import { studio } from '../../../store/studio/link.ts';
import { goToMoved } from '../../../store/studio/trying/moved-spot.ts';
import { PARAGRAPHS, placeOf, pointedAt, sentencesOf } from './sentences.ts';

/** A click waits this long, in case it is the first of two that select a word. */
const DOUBLE_CLICK_MS = 250;
const HIGHLIGHT = 'trying-sentence';
const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Leads from a sentence of the play to its line. `chosen` is the one that the keyboard is on. */
export function useSentences(
  log: RefObject<HTMLElement | null>,
  onOrigin: (origin: Origin | undefined) => void,
): HTMLAttributes<HTMLElement> & { chosen: string } {
  const [chosen, setChosen] = useState('');
  const cursor = useRef<Range>(undefined);
  const pending = useRef<ReturnType<typeof setTimeout>>(undefined);
  const hadSelection = useRef(false);
  useEffect(() => () => clearTimeout(pending.current), []);

  const follow = async (sentence: Range, rest: Range = sentence): Promise<void> => {
    const place = placeOf(sentence, rest);
    if (!place) return;
    const origin = await studio()
      .origin(...place)
      .catch((error: unknown): Origin => ({ note: messageOf(error) }));
    if (origin?.spot) goToMoved(origin.spot);
    onOrigin(origin?.spot ? undefined : (origin ?? { note: 'No line of the source is known for these words.' }));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (!log.current || target !== log.current || shiftKey || ctrlKey || metaKey || altKey) return;
    // An edit or an undo may have taken its words away.
    const from = cursor.current?.collapsed ? undefined : cursor.current;
    const step = STEPS[key];
    if (key === 'Enter' && from) void follow(from);
    else if (step) {
      cursor.current = neighbour(log.current, from, step) ?? from;
      if (!cursor.current) return;
      getSelection()?.removeAllRanges();
      getSelection()?.addRange(cursor.current.cloneRange());
      cursor.current.startContainer.parentElement?.scrollIntoView({ block: 'nearest' });
      setChosen(cursor.current.toString());
    } else return;
    event.preventDefault();
  };

  return {
    chosen,
    onKeyDown,
    onPointerDown: () => {
      clearTimeout(pending.current);
      hadSelection.current = isSelecting(log.current);
    },
    onClick: ({ target, clientX, clientY, detail }) => {
      // A click that makes a selection, or puts one away, does no more.
      if (detail > 1 || hadSelection.current || isSelecting(log.current)) return;
      const paragraph = detail === 0 && target instanceof Element ? target.closest(PARAGRAPHS) : null;
      // A screen reader's click has no place but its element.
      const [first] = paragraph ? sentencesOf(paragraph) : [];
      const found = first ? { sentence: first, rest: first } : pointedAt(target, clientX, clientY);
      if (found) pending.current = setTimeout(() => follow(found.sentence, found.rest), DOUBLE_CLICK_MS);
    },
    onPointerMove: ({ target, currentTarget, clientX, clientY, buttons }) => {
      const sentence = buttons === 0 ? pointedAt(target, clientX, clientY)?.sentence : undefined;
      currentTarget.toggleAttribute('data-pointing', sentence !== undefined);
      if (sentence) CSS.highlights?.set(HIGHLIGHT, new Highlight(sentence));
      else CSS.highlights?.delete(HIGHLIGHT);
    },
    onPointerLeave: () => CSS.highlights?.delete(HIGHLIGHT),
  };
}

function isSelecting(log: HTMLElement | null): boolean {
  const selection = getSelection();
  return !!selection && !selection.isCollapsed && !!log?.contains(selection.anchorNode);
}

/** With none to go from, the last. */
function neighbour(log: HTMLElement, from: Range | undefined, step: number): Range | undefined {
  const paragraphs = [...log.querySelectorAll(PARAGRAPHS)];
  const way = from ? step : -1;
  const start = paragraphs.findLastIndex((paragraph) => !from || paragraph.contains(from.startContainer));
  const isBeyond = (range: Range): boolean => !from || range.compareBoundaryPoints(Range.START_TO_START, from) === way;
  for (let index = start; paragraphs[index]; index += way) {
    const found = sentencesOf(paragraphs[index] as Element).filter(isBeyond);
    if (found.length > 0) return found.at(way < 0 ? -1 : 0);
  }
  return undefined;
}
