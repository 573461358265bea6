import { type ReactNode, useState } from 'react';
import type { Reply, StoryFile } from '../../engine/protocol.ts';
import { exportStoryFile } from '../../store/exports.ts';
import { importStoryFile } from '../../store/files.ts';
import { command } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { removeFile, removeSave } from '../../store/saves.ts';
import { FileButton } from '../FileButton.tsx';
import { IconButton } from '../Icon.tsx';
import { useAnswer } from '../use-answer.ts';
import { useFreshness } from '../use-freshness.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import { Dialog } from './Dialog.tsx';
import { NameForm } from './NameForm.tsx';

const USES: Record<StoryFile['use'], string> = {
  save: 'saved game',
  transcript: 'transcript',
  commands: 'commands',
  data: 'data',
};

interface Doomed {
  name: string;
  meaning: string;
  remove(): void;
}

export default function SavesDialog({ onClose }: { onClose(): void }): ReactNode {
  const freshness = useFreshness();
  const reply = usePlayer((state) => state.reply);
  /** The reply that stood when a name was last given here. The next one, which this sheet covers, says what came of it. */
  const [savedAfter, setSavedAfter] = useState<Reply>();
  const [doomed, doom] = useState<Doomed>();
  const tradesSaves = usePlayer((state) => state.snapshot?.saveExtension !== undefined);
  const unsavable = usePlayer((state) => state.snapshot?.view.unsavable);
  const saves = useAnswer(freshness, 'saves') ?? [];
  const files = useAnswer(freshness, 'files') ?? [];
  const restore = (save: string): void => {
    command(`/restore ${save}`);
    onClose();
  };
  const doomSave = ({ name, turn }: (typeof saves)[number]): void =>
    doom({ name, meaning: `Only the name goes. Turn ${turn} stays in the Timeline.`, remove: () => removeSave(name) });
  const doomFile = (file: StoryFile): void =>
    doom({
      name: file.name,
      meaning: 'Every playthrough of this game loses this file, and Undo does not bring it back. Your moves stay.',
      remove: () => removeFile(file),
    });
  return (
    <Dialog title="Saves" onClose={onClose}>
      <p className="hint">
        {unsavable ?? 'Every move is kept without your asking. A name makes a moment easy to find again.'}
      </p>
      {!unsavable && (
        <NameForm
          draft="save"
          aria-label="Name for this moment"
          placeholder="Name for this moment"
          onSave={(name) => {
            setSavedAfter(reply);
            command(`/save ${name}`);
          }}
        />
      )}
      {savedAfter && reply && reply !== savedAfter && <p className="hint">{wordsOf(reply)}</p>}
      <ul className="rows">
        {saves.toReversed().map((save) => (
          <li key={save.name}>
            <span>
              {save.name} <small>turn {save.turn}</small>
            </span>
            <button
              type="button"
              className="button"
              aria-label={`Restore ${save.name}`}
              onClick={() => restore(save.name)}
            >
              Restore
            </button>
            <IconButton icon="delete" label={`Delete the save ${save.name}`} onClick={() => doomSave(save)} />
          </li>
        ))}
      </ul>
      {(tradesSaves || files.length > 0) && (
        <>
          <h3>The story’s own files</h3>
          {tradesSaves && (
            <p className="hint">
              Typing SAVE makes a file that other players can open, and RESTORE reads one of theirs.
            </p>
          )}
          <ul className="rows">
            {files.map((file) => (
              <li key={`${file.use} ${file.name}`}>
                <span>
                  {file.name} <small>{USES[file.use]}</small>
                </span>
                <IconButton icon="download" label={`Download ${file.name}`} onClick={() => exportStoryFile(file)} />
                <IconButton icon="delete" label={`Delete the file ${file.name}`} onClick={() => doomFile(file)} />
              </li>
            ))}
          </ul>
          {tradesSaves && (
            <FileButton onFiles={([file]) => importStoryFile('save', { path: file.name, file }).then(onClose)}>
              Import a saved game
            </FileButton>
          )}
        </>
      )}
      {doomed && (
        <DeleteDialog
          title={`Delete “${doomed.name}”?`}
          onDelete={() => {
            setSavedAfter(undefined);
            doomed.remove();
          }}
          onClose={() => doom(undefined)}
        >
          <p>{doomed.meaning}</p>
        </DeleteDialog>
      )}
    </Dialog>
  );
}

function wordsOf({ texts }: Reply): string {
  return texts.flatMap(({ role, runs }) => (role === 'echo' ? [] : runs.map(({ text }) => text))).join('');
}
