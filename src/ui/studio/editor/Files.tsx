import { type ReactNode, useEffect, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { EditingTraits, FileUse } from '../../../engine/studio/editing/protocol.ts';
import { useChecking } from '../../../store/studio/checking.ts';
import { useProject } from '../../../store/studio/project.ts';
import { addFile, type Desk, deleteFile, moveFile } from '../../../store/studio/story-files.ts';
import { goTo, useWorkspace } from '../../../store/studio/workspace.ts';
import { FileButton } from '../../FileButton.tsx';
import { IconButton } from '../../Icon.tsx';
import { AskDialog } from './AskDialog.tsx';

interface Props {
  shown: string;
  traits: EditingTraits;
  uses: Record<string, FileUse> | undefined;
  desk: Desk;
  onPictures(files: File[]): void;
  onChosen(): void;
}

export function Files({ shown, traits, uses, desk, onPictures, onChosen }: Props): ReactNode {
  const main = useProject(({ source }) => source?.main);
  const paths = useProject(useShallow(({ source }) => Object.keys(source?.files ?? {}).sort()));
  const mistakes = useChecking(({ checked }) => checked?.mistakes);
  const [asking, setAsking] = useState<{ to: 'add' } | { to: 'rename' | 'delete'; path: string }>();
  const [added, setAdded] = useState<string>();
  // Only once the dialog has gone can the new file take the focus.
  useEffect(() => {
    if (added === undefined || asking) return;
    setAdded(undefined);
    goTo({ file: added, line: 1, column: 1 });
    onChosen();
  }, [added, asking, onChosen]);
  const onClose = (): void => setAsking(undefined);
  const choose = (file: string): void => {
    useWorkspace.setState({ file });
    onChosen();
  };
  const rank = (path: string): number => (path === main ? 0 : path.includes('/') ? 2 : 1);
  return (
    <>
      <ul>
        {paths
          .toSorted((one, other) => rank(one) - rank(other))
          .map((path) => (
            <li key={path} className="editor-file" data-current={path === shown}>
              <button type="button" className="editor-entry" aria-current={path === shown} onClick={() => choose(path)}>
                {path}
                {uses?.[path]?.isUnused && <small> not used</small>}
                {mistakes?.some(({ file }) => file === path) && <small className="error"> to mend</small>}
              </button>
              <IconButton icon="rename" label={`Rename ${path}`} onClick={() => setAsking({ to: 'rename', path })} />
              {path !== main && (
                <IconButton icon="delete" label={`Delete ${path}`} onClick={() => setAsking({ to: 'delete', path })} />
              )}
            </li>
          ))}
      </ul>
      <div className="editor-adding">
        <button type="button" className="button" onClick={() => setAsking({ to: 'add' })}>
          New file
        </button>
        {traits.pictures && (
          <FileButton multiple onFiles={onPictures}>
            Add pictures
          </FileButton>
        )}
      </div>
      {asking?.to === 'add' && (
        <AskDialog
          title="New file"
          action="Add"
          field={{ label: 'Name' }}
          onAnswer={async (name) => setAdded(await addFile(name, traits, desk))}
          onClose={onClose}
        >
          <p className="hint">Such as “people”, or “places/cellar” for a file in a folder.</p>
        </AskDialog>
      )}
      {asking?.to === 'rename' && (
        <AskDialog
          title={`Rename ${asking.path}`}
          action="Rename"
          field={{ label: 'Name', initial: asking.path }}
          onAnswer={async (name) => {
            const file = await moveFile(asking.path, name, traits, desk);
            if (asking.path === shown) useWorkspace.setState({ file });
          }}
          onClose={onClose}
        />
      )}
      {asking?.to === 'delete' && (
        <AskDialog
          title={`Delete ${asking.path}?`}
          action="Delete"
          onAnswer={() => deleteFile(asking.path, desk)}
          onClose={onClose}
        >
          <p>The story as it is now is kept among its earlier versions, from which you can bring the file back.</p>
        </AskDialog>
      )}
    </>
  );
}
