import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { isTimed } from '../../engine/protocol.ts';
import { usePlayer } from '../../store/player.ts';
import type { Paragraph } from './paragraphs.ts';

/** How near the end counts as being at the end, and the air left above the start of a reply. */
const SLACK_PX = 12;

/**
 * Scrolls to new text: to its end if all of it fits, and otherwise to its start, so that a long reply is read from
 * the top. Gives a function to call before earlier text is mounted, which keeps the reader where they are.
 */
export function useReadingPlace(scroller: RefObject<HTMLElement | null>, paragraphs: readonly Paragraph[]): () => void {
  const held = useRef<{ paragraph: HTMLElement; offset: number; generation: number }>(undefined);
  const following = useRef({ generation: -1, scrollTop: 0 });

  // In the frame that paints them, when the page is to be laid out anyway, however many renders came before it.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || paragraphs.length === 0) return;
    const { generation, inFlight } = usePlayer.getState();
    const frame = requestAnimationFrame(() => {
      if (held.current?.generation === generation && held.current.paragraph.isConnected) {
        element.scrollTop = held.current.paragraph.offsetTop - held.current.offset;
        return;
      }
      // While one reply streams in, a reader who has scrolled for themselves is left alone.
      const moved = Math.abs(element.scrollTop - following.current.scrollTop) > SLACK_PX;
      if (generation === following.current.generation && moved && inFlight) return;
      const start = isTimed(inFlight) ? undefined : startOfReply(element);
      element.scrollTop = start ? start.offsetTop - SLACK_PX : element.scrollHeight;
      following.current = { generation, scrollTop: element.scrollTop };
    });
    return () => cancelAnimationFrame(frame);
  }, [scroller, paragraphs]);

  // When a keyboard or the tray takes some of the room, the reply stays in view by the same rule.
  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const start = startOfReply(element);
      const turnedBack = held.current?.generation === usePlayer.getState().generation;
      const stillThere = !turnedBack && element.scrollTop >= following.current.scrollTop - SLACK_PX;
      if (start && stillThere) element.scrollTop = Math.max(element.scrollTop, start.offsetTop - SLACK_PX);
      following.current.scrollTop = Math.min(following.current.scrollTop, element.scrollTop);
    });
    observer.observe(element);
    if (element.firstElementChild) observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, [scroller]);

  return () => {
    const paragraph = scroller.current?.querySelector<HTMLElement>('[data-turn]') ?? undefined;
    const { generation } = usePlayer.getState();
    held.current = paragraph && {
      paragraph,
      offset: paragraph.offsetTop - (scroller.current?.scrollTop ?? 0),
      generation,
    };
  };
}

/** The last command, or after a key, which has no echo, the first paragraph of the last turn. */
function startOfReply(scroller: HTMLElement): HTMLElement | undefined {
  const all = [...scroller.querySelectorAll<HTMLElement>('[data-turn]')];
  const command = all.findLast((paragraph) => paragraph.matches('.echo'));
  const lastTurn = all.at(-1)?.dataset.turn;
  return usePlayer.getState().keyed ? all.find(({ dataset }) => dataset.turn === lastTurn) : (command ?? all[0]);
}
