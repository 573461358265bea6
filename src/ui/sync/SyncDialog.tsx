import { type ReactNode, useEffect, useState } from 'react';
import { startSync, useSync } from '../../store/sync/link.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Devices } from './Devices.tsx';
import { Join, SetUp } from './SetUp.tsx';
import './sync.css';

interface Props {
  /** A pairing link that the player has opened. */
  link?: string;
  onClose(): void;
}

export default function SyncDialog({ link: opened, onClose }: Props): ReactNode {
  const status = useSync((state) => state.status);
  const [link, setLink] = useState(opened);
  useEffect(() => void startSync(), []);
  return (
    <Dialog title={link ? 'Join a synced library' : 'Your devices'} className="sync" onClose={onClose}>
      {!status ? (
        <p role="status">Starting…</p>
      ) : link ? (
        <Join link={link} isPaired={status.state === 'on'} onJoined={() => setLink(undefined)} />
      ) : status.state === 'off' ? (
        <SetUp onLink={setLink} />
      ) : (
        <Devices status={status} />
      )}
    </Dialog>
  );
}
