import { type ComponentType, type ReactNode, useState } from 'react';
import { HOME, PACKED_GAME } from '../../store/packed.ts';
import { close, command } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { IconButton } from '../Icon.tsx';
import { onDemand } from '../on-demand.tsx';
import { repeatLastReply } from './Announcer.tsx';
import { showAside, useAside } from './Aside.tsx';

const DIALOGS = {
  Saves: onDemand(() => import('../dialogs/SavesDialog.tsx')),
  Export: onDemand(() => import('../dialogs/ExportDialog.tsx')),
  Settings: onDemand(() => import('../dialogs/SettingsDialog.tsx')),
  Help: onDemand(() => import('../dialogs/HelpDialog.tsx')),
  Narrator: onDemand(() => import('../model/NarratorDialog.tsx')),
  'Rate and note': onDemand(() => import('../shelf/StoryAnnotationsDialog.tsx')),
} satisfies Record<string, ComponentType<{ onClose(): void }>>;

const PapersMenuItem = onDemand(() => import('../papers/PapersMenuItem.tsx'));
const Mute = onDemand(() => import('../sound/Mute.tsx'));

type DialogName = keyof typeof DIALOGS;

const OFFERED = (Object.keys(DIALOGS) as DialogName[]).filter(
  (name) =>
    name !== 'Help' &&
    (name !== 'Narrator' || PACKED_GAME?.usesModel !== false) &&
    (name !== 'Rate and note' || !PACKED_GAME),
);

export function Toolbar({ children }: { children?: ReactNode }): ReactNode {
  const canUndo = usePlayer(({ snapshot }) => (snapshot?.turn ?? 0) > 0);
  const canRedo = usePlayer(({ snapshot }) => snapshot?.canRedo);
  const title = usePlayer(({ snapshot }) => snapshot?.title ?? '');
  const hasMap = usePlayer(({ snapshot }) => snapshot?.hasMap);
  const hasParser = usePlayer(({ snapshot }) => snapshot?.hasParser);
  const hasSounds = usePlayer(({ snapshot }) => !!snapshot?.view.sounds);
  const aside = useAside((state) => state.shown);
  const toggle = (name: 'Map' | 'Timeline'): void => showAside(aside === name ? undefined : name);
  const [shown, show] = useState<DialogName | 'Menu'>();
  const hide = (): void => show(undefined);
  const Shown = shown && shown !== 'Menu' ? DIALOGS[shown] : undefined;
  const items: [label: string, action: () => void][] = [
    [HOME, close],
    ...OFFERED.map((name): [string, () => void] => [name, () => show(name)]),
    ['Timeline', () => showAside('Timeline')],
    ...(hasMap ? [['Map', () => showAside('Map')] satisfies [string, () => void]] : []),
    ...(hasParser ? [['Notes', () => showAside('Notes')] satisfies [string, () => void]] : []),
    ['Restart', () => command('/restart')],
    ['Help', () => (hasParser ? show('Help') : command('/help'))],
    ['Repeat last reply', repeatLastReply],
  ];
  return (
    <nav className="toolbar" aria-label="Player">
      {children}
      {hasSounds && <Mute />}
      <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={() => command('/undo')} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={() => command('/redo')} />
      {hasMap && (
        <IconButton
          icon="map"
          label="Map"
          className="when-wide"
          pressed={aside === 'Map'}
          onClick={() => toggle('Map')}
        />
      )}
      <IconButton
        icon="timeline"
        label="Timeline"
        className="when-wide"
        pressed={aside === 'Timeline'}
        onClick={() => toggle('Timeline')}
      />
      <IconButton icon="menu" label="Menu" onClick={() => show('Menu')} />
      {shown === 'Menu' && (
        <Dialog title={title} onClose={hide}>
          <div className="menu">
            {items.map(([label, action]) => (
              <button
                key={label}
                type="button"
                className="button"
                onClick={() => {
                  hide();
                  action();
                }}
              >
                {label}
              </button>
            ))}
            {!PACKED_GAME && (
              <PapersMenuItem
                onChosen={() => {
                  hide();
                  showAside('Extras');
                }}
              />
            )}
          </div>
        </Dialog>
      )}
      {Shown && <Shown onClose={hide} />}
    </nav>
  );
}
