import type { ComponentType, ReactNode } from 'react';
import { onDemand } from './on-demand.tsx';

export interface SetUpProps {
  begin(options: Record<string, string>): void;
  cancel(): void;
}

/**
 * What a kind of game adds to the page. Each part is `onDemand`, so that it loads only with a game of that kind.
 * A part reads `snapshot.view.panel`, `reply.events` and `offers` from `usePlayer`, and acts through `store/play.ts`.
 */
export interface KindPage {
  /** Chooses the options of a new playthrough. It renders its own `Dialog`. */
  SetUp?: ComponentType<SetUpProps>;
  /** Fills the space between the status line and the prompt, as a flex column. Its child is the transcript. */
  Stage?: ComponentType<{ children: ReactNode }>;
  /** Sits just above the command box. */
  PromptBar?: ComponentType;
  /** The player writes sentences, so the command box grows, and Shift+Enter starts a new line. */
  takesProse?: boolean;
  /** The kind draws its offers and its ending itself, so the tray is not shown. */
  drawsOffers?: boolean;
  /** The kind speaks its replies to a screen reader itself. */
  announces?: boolean;
}

/** By the kind's id. Most kinds need nothing. */
export const KIND_PAGES: Record<string, KindPage | undefined> = {
  freeform: { PromptBar: onDemand(() => import('./freeform/index.tsx')), takesProse: true },
  web: { Stage: onDemand(() => import('./web/Stage.tsx')), drawsOffers: true },
  mayi: {
    SetUp: onDemand(async () => ({ default: (await import('./mayi/index.tsx')).SetUp })),
    Stage: onDemand(async () => ({ default: (await import('./mayi/index.tsx')).Stage })),
    drawsOffers: true,
    announces: true,
  },
};
