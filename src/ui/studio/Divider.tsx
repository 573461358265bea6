import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { create } from 'zustand';
import { readStored, writeStored } from '../../store/local-storage.ts';
import { STORAGE_NAME } from '../../store/packed.ts';

const KEY = `${STORAGE_NAME}-studio-split`;
const [LEAST, USUAL, MOST, STEP] = [25, 54, 75, 2];

const within = (percent: number): number => Math.min(MOST, Math.max(LEAST, percent));

/** How much of the width the source has, in percent. */
export const useSplit = create<number>()(() => within(Number(readStored(KEY)) || USUAL));

function setSplit(percent: number): void {
  useSplit.setState(within(percent));
  writeStored(KEY, useSplit.getState());
}

export function Divider(): ReactNode {
  const split = useSplit();
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    const desk = currentTarget.parentElement?.getBoundingClientRect();
    if (desk && currentTarget.hasPointerCapture(pointerId)) setSplit((100 * (clientX - desk.left)) / desk.width);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const percent = { ArrowLeft: split - STEP, ArrowRight: split + STEP, Home: LEAST, End: MOST, Enter: USUAL }[
      event.key
    ];
    if (percent === undefined) return;
    event.preventDefault();
    setSplit(percent);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a rule cannot be moved
    <div
      className="studio-divider"
      role="separator"
      tabIndex={0}
      aria-label="Width of the source"
      aria-orientation="vertical"
      aria-controls="studio-source"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(split)}
      data-repeats
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onDoubleClick={() => setSplit(USUAL)}
      onKeyDown={onKeyDown}
    />
  );
}
