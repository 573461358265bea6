import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { Dialog } from '../dialogs/Dialog.tsx';
import { IconButton } from '../Icon.tsx';
import { onDemand } from '../on-demand.tsx';
import { useSheet } from '../use-sheet.ts';

export interface AsideProps {
  /** The player has chosen something whose result is in the story, so a sheet that covers the story should close. */
  onChosen(): void;
}

const PANELS = {
  Extras: onDemand(() => import('../papers/PapersPanel.tsx')),
  Map: onDemand(() => import('../map/MapPanel.tsx')),
  Notes: onDemand(() => import('../notes/NotesPanel.tsx')),
  Timeline: onDemand(() => import('../timeline/TimelinePanel.tsx')),
};

export const useAside = create<{ shown?: keyof typeof PANELS }>()(() => ({}));

export function showAside(shown: keyof typeof PANELS | undefined): void {
  useAside.setState({ shown });
}

const hide = (): void => showAside(undefined);
const wide = (): MediaQueryList => matchMedia('(width >= 62rem)');

function followWidth(onChange: () => void): () => void {
  const query = wide();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The map, the notes, the timeline or a game's papers: beside the text where there is room, and otherwise over it. */
export function Aside(): ReactNode {
  const shown = useAside((state) => state.shown);
  const beside = useSyncExternalStore(followWidth, () => wide().matches);
  useEffect(() => hide, []);
  useSheet(hide, shown !== undefined && beside);
  if (!shown) return null;
  const Panel = PANELS[shown];
  const panel = <Panel onChosen={beside ? () => {} : hide} />;
  if (!beside) {
    return (
      <Dialog title={shown} className="aside-sheet" onClose={hide}>
        {panel}
      </Dialog>
    );
  }
  return (
    <aside className="aside" aria-label={shown}>
      <div className="dialog-title">
        <h2>{shown}</h2>
        <IconButton icon="close" label="Close" onClick={hide} />
      </div>
      {panel}
    </aside>
  );
}
