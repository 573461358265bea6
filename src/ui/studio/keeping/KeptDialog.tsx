import type { ReactNode } from 'react';
import { exportBackup } from '../../../store/exports.ts';
import { canUseFolders, leaveFolder, saveToFolder, useFolder } from '../../../store/studio/folder/index.ts';
import { storeNow } from '../../../store/studio/project.ts';
import { stories } from '../../../store/studio/stories.ts';
import { Dialog } from '../../dialogs/Dialog.tsx';
import { useTitle } from '../use-title.ts';
import { useTask } from './use-task.ts';
import './keeping.css';

/** The library's title for a story lags behind the typing. */
async function backUp(): Promise<void> {
  await stories.describe(await storeNow());
  await exportBackup();
}

export default function KeptDialog({ onClose }: { onClose(): void }): ReactNode {
  const { folder, trouble: folderTrouble } = useFolder();
  const title = useTitle();
  const { run, trouble = folderTrouble } = useTask();
  return (
    <Dialog title="Where this story is kept" onClose={onClose}>
      <ul className="rows editions">
        <li>
          <div>
            <b>In this browser</b>
            <small>Every keystroke, as you type it. A backup takes the story and its versions to another device.</small>
          </div>
          <button type="button" className="button" onClick={() => run(backUp)}>
            Back up
          </button>
        </li>
        <li>
          <div>
            <b>{folder ? `In the folder “${folder.name}”` : 'In a folder on disk'}</b>
            <small>
              {canUseFolders()
                ? 'While the story is open, what you write here goes there, and what another editor writes there comes here.'
                : 'This browser cannot keep a folder in step, as Chrome and Edge on a computer can. Publish has the source to download.'}
            </small>
          </div>
          {canUseFolders() && (
            <button
              type="button"
              className="button"
              onClick={() => run(folder ? leaveFolder : () => saveToFolder(title))}
            >
              {folder ? 'Stop using it' : 'Choose a folder'}
            </button>
          )}
        </li>
      </ul>
      {trouble && (
        <p className="trouble" role="alert">
          {trouble}
        </p>
      )}
    </Dialog>
  );
}
