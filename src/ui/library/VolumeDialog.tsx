import type { ReactNode } from 'react';
import { exportBackup, setDeleted } from '../../store/library.ts';
import { open } from '../../store/play.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { IconButton } from '../Icon.tsx';
import { storageUsed, type Volume } from './volumes.ts';
import { ago, fileSize } from './wording.ts';

interface Props {
  volume: Volume;
  onBegin(): void;
  onClose(): void;
}

export function VolumeDialog({ volume, onBegin, onClose }: Props): ReactNode {
  const { title, blurb, section, playthroughs, key } = volume;
  const remove = (what: 'game' | 'playthrough', id: string, name: string): void => {
    onClose();
    void setDeleted(what, id, name, true);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {blurb && <p className="quoted">{blurb}</p>}
      <ul className="rows" aria-label="Playthroughs">
        {playthroughs.map(({ id, turn, updatedAt, size }) => {
          const name = `playthrough at turn ${turn}`;
          return (
            <li key={id}>
              <span>
                Turn {turn}
                <br />
                <small>
                  {ago(updatedAt)} · {fileSize(size)}
                </small>
              </span>
              <button
                type="button"
                className="button"
                aria-label={`Resume ${name}`}
                onClick={() => open({ type: 'playthrough', id })}
              >
                Resume
              </button>
              <IconButton icon="download" label={`Export ${name}`} onClick={() => exportBackup({ id, title })} />
              <IconButton
                icon="delete"
                label={`Delete ${name}`}
                onClick={() => remove('playthrough', id, `${title} at turn ${turn}`)}
              />
            </li>
          );
        })}
      </ul>
      <p className="hint">
        With its playthroughs, this game takes about {fileSize(storageUsed(volume))} on this device.
      </p>
      <div className="actions">
        {section === 'own' && (
          <button type="button" className="button plain" onClick={() => remove('game', key, title)}>
            Delete game
          </button>
        )}
        <button type="button" className="button primary" aria-label={`New playthrough of ${title}`} onClick={onBegin}>
          New playthrough
        </button>
      </div>
    </Dialog>
  );
}
