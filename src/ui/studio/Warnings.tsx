import type { ReactNode } from 'react';
import { refreshShelf, useLibrary } from '../../store/library.ts';
import { showProblem } from '../../store/notices.ts';
import { bringBack } from '../../store/shelf.ts';
import { allowFolder, useFolder } from '../../store/studio/folder/index.ts';
import { useProject } from '../../store/studio/project.ts';
import { publish } from '../../store/studio/publish.ts';
import { undoBringingBack, useBroughtBack } from '../../store/studio/versions.ts';
import { Banner } from '../Banner.tsx';
import { binOf } from '../library/bin.ts';
import { UpdateBanner } from '../UpdateBanner.tsx';

/** It is no live region, since it changes with every word. A failure has a banner, which is. */
export function Saved({ onClick }: { onClick(): void }): ReactNode {
  const word = useProject(({ isStored, trouble, isGone }) =>
    isGone || (trouble && !isStored) ? 'Not saved' : isStored ? 'Saved' : 'Saving…',
  );
  const folder = useFolder(({ folder, needsLeave, trouble }) => !needsLeave && !trouble && folder?.name);
  return (
    <button
      type="button"
      className="button plain studio-saved"
      data-word={word}
      title="Where this story is kept"
      onClick={onClick}
    >
      {word}
      {folder && word === 'Saved' && <span> to {folder}</span>}
    </button>
  );
}

export function Warnings({ onClash, onFolder }: { onClash(): void; onFolder(): void }): ReactNode {
  const trouble = useProject(({ trouble, isStored }) => !isStored && trouble);
  const isGone = useProject((project) => project.isGone);
  const isInBin = useProject((project) => project.isInBin);
  const clash = useProject(({ clashes }) => clashes?.[0]);
  const { what, brought } = useBroughtBack();
  const isJustBack = useProject(({ source }) => source === brought);
  const { folder, needsLeave, trouble: folderTrouble } = useFolder();
  return (
    <>
      {trouble && (
        <Banner urgent action="Download the source" onAction={downloadSource}>
          <strong>Not saved.</strong> {trouble} Your text is still here, and is saved as soon as it can be.
        </Banner>
      )}
      {isGone && (
        <Banner urgent action="Download the source" onAction={downloadSource}>
          <strong>This story was deleted for good in another tab.</strong> If you write on, it is put back.
        </Banner>
      )}
      {isInBin && (
        <Banner urgent action="Bring it back" onAction={takeFromBin}>
          <strong>This story has been deleted.</strong> It will go for good unless you bring it back or write on.
        </Banner>
      )}
      {clash && (
        <Banner action="Compare" onAction={onClash}>
          “{clash.path}” was changed in two places. Both are kept.
        </Banner>
      )}
      {isJustBack && (
        <Banner action="Undo" onAction={undoBringingBack} onDismiss={() => useBroughtBack.setState({}, true)}>
          Brought back {what}.
        </Banner>
      )}
      {needsLeave && (
        <Banner action="Allow" onAction={allowFolder}>
          To keep the folder “{folder?.name}” in step, the browser needs your permission again.
        </Banner>
      )}
      {folderTrouble && (
        <Banner urgent action="Folder" onAction={onFolder}>
          <strong>The folder “{folder?.name}” is not being kept in step.</strong> {folderTrouble}
        </Banner>
      )}
      <UpdateBanner />
    </>
  );
}

/** With the drafts and playthroughs that went there with it. */
async function takeFromBin(): Promise<void> {
  const { id = '' } = useProject.getState();
  await refreshShelf();
  const { shelf } = useLibrary.getState();
  const deletion = shelf && binOf(shelf).find(({ ids }) => ids.includes(id));
  if (deletion) await bringBack(deletion);
}

function downloadSource(): void {
  const { source, title = '' } = useProject.getState();
  if (source)
    publish('source', source, title).catch((error) => showProblem('The source could not be downloaded', error));
}
