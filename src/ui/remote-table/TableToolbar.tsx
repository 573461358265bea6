import { type ReactNode, useEffect, useState } from 'react';
import { close, command } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { useTable } from '../../store/remote-table.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { IconButton } from '../Icon.tsx';
import { onDemand } from '../on-demand.tsx';
import { repeatLastReply } from '../story/Announcer.tsx';
import { Toolbar } from '../story/Toolbar.tsx';
import { PeopleDialog, showPeople, usePeopleShown } from './People.tsx';

const SettingsDialog = onDemand(() => import('../dialogs/SettingsDialog.tsx'));

const PEOPLE = 'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-6 12-6 12 0m0-14a3 3 0 0 1 0 6m3 4c2 .6 3 2 3 4';

export function TableToolbar(): ReactNode {
  const table = useTable();
  const isShown = usePeopleShown((people) => people.isShown);
  useEffect(() => () => showPeople(false), []);
  const Tools = table?.isHost ? Toolbar : GuestToolbar;
  return (
    <Tools>
      <button
        type="button"
        className="icon-button people"
        aria-label="People"
        title="People"
        onClick={() => showPeople(true)}
      >
        <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={PEOPLE} />
        </svg>
      </button>
      {isShown && table?.state && <PeopleDialog table={table} state={table.state} />}
    </Tools>
  );
}

/** The timeline, the saves and the rest are on the host's device. */
function GuestToolbar({ children }: { children?: ReactNode }): ReactNode {
  const title = usePlayer(({ snapshot }) => snapshot?.title ?? '');
  const [shown, show] = useState<'menu' | 'settings'>();
  const hide = (): void => show(undefined);
  const item = (label: string, action: () => void): ReactNode => (
    <button
      type="button"
      className="button"
      onClick={() => {
        hide();
        action();
      }}
    >
      {label}
    </button>
  );
  return (
    <nav className="toolbar" aria-label="Player">
      {children}
      <IconButton icon="undo" label="Undo" onClick={() => command('/undo')} />
      <IconButton icon="menu" label="Menu" onClick={() => show('menu')} />
      {shown === 'menu' && (
        <Dialog title={title} onClose={hide}>
          <div className="menu">
            {item('Library', close)}
            {item('Settings', () => show('settings'))}
            {item('Help', () => command('help'))}
            {item('Repeat last reply', repeatLastReply)}
          </div>
        </Dialog>
      )}
      {shown === 'settings' && <SettingsDialog onClose={hide} />}
    </nav>
  );
}
