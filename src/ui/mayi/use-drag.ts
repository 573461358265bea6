import { type DOMAttributes, type PointerEvent, useRef, useState } from 'react';

/** A finger that strays less than this is tapping. */
const DRAG_FROM_PX = 12;

/** `x` and `y` are how far the card has been carried. */
export interface Drag {
  from: number;
  to: number;
  x: number;
  y: number;
}

interface Dragging {
  drag?: Drag;
  handlersFor(position: number, onTap: () => void): DOMAttributes<HTMLElement>;
}

/** Carries one card over its neighbours, each of which has a `data-position`. */
export function useDrag(onDrop: (from: number, to: number) => void): Dragging {
  const [drag, setDrag] = useState<Drag>();
  const grip = useRef<{ x: number; y: number; carried: boolean }>(undefined);

  const handlersFor = (from: number, onTap: () => void): DOMAttributes<HTMLElement> => ({
    onPointerDown: (event) => {
      grip.current = { x: event.clientX, y: event.clientY, carried: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => {
      if (!grip.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const [x, y] = [event.clientX - grip.current.x, event.clientY - grip.current.y];
      grip.current.carried ||= Math.hypot(x, y) > DRAG_FROM_PX;
      if (grip.current.carried) setDrag({ from, to: positionUnder(event) ?? from, x, y });
    },
    onPointerUp: (event) => {
      if (grip.current?.carried) onDrop(from, positionUnder(event) ?? from);
      setDrag(undefined);
    },
    onPointerCancel: () => setDrag(undefined),
    onClick: ({ detail }) => {
      const byKeyboard = detail === 0;
      if (byKeyboard || !grip.current?.carried) onTap();
    },
  });
  return { drag, handlersFor };
}

function positionUnder({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>): number | undefined {
  const card = document
    .elementsFromPoint(clientX, clientY)
    .find((element) => element !== currentTarget && element.matches('[data-position]'));
  return card instanceof HTMLElement ? Number(card.dataset.position) : undefined;
}
