import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Pane } from '../../engine/display/protocol.ts';
import { textOf } from '../story/grid-layout.ts';
import { ParagraphView } from '../story/ParagraphView.tsx';
import { paragraphsOf } from '../story/paragraphs.ts';

/** Text that is added is scrolled to, and text that replaces the old is read from the top. */
export function TextPane({ pane: { window, texts } }: { pane: Pane & { type: 'text' } }): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const before = useRef('');
  const words = textOf(texts.flatMap(({ runs }) => runs));
  useLayoutEffect(() => {
    const added = before.current !== '' && words.slice(0, -1).includes(before.current.slice(-200));
    scroller.current?.scrollTo({ top: added ? scroller.current.scrollHeight : 0 });
    before.current = words;
  }, [words]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={scroller} className="text-pane" aria-label={`Window ${window}`} tabIndex={0}>
      <div className="page">
        {paragraphsOf([{ turn: 0, texts }]).map((paragraph) => (
          <ParagraphView key={paragraph.key} paragraph={paragraph} />
        ))}
      </div>
    </section>
  );
}
