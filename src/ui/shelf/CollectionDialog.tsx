import type { ReactNode } from 'react';
import { changeShelfChoices } from '../../store/shelf-choices.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { NameForm } from '../dialogs/NameForm.tsx';
import type { Volume } from '../library/volumes.ts';
import { several } from '../library/wording.ts';
import { annotateEach } from './actions.ts';

interface Props {
  name: string;
  volumes: Volume[];
  onClose(): void;
}

export default function CollectionDialog({ name, volumes, onClose }: Props): ReactNode {
  const become = async (join?: string): Promise<boolean> => {
    if (!(await annotateEach(volumes, () => ({ collection: { leave: name, join } })))) return false;
    changeShelfChoices({ collection: join?.normalize() ?? '' });
    onClose();
    return true;
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <NameForm
        draft={`name of collection ${name}`}
        initial={name}
        aria-label="Name"
        onSave={(given) => given !== '' && become(given)}
      />
      <p className="hint">
        Give it the name of another collection to join the two. If you ungroup it, you keep the{' '}
        {several(volumes.length, 'game')} in it, with your ratings and notes.
      </p>
      <div className="actions">
        <button type="button" className="button plain" onClick={() => become()}>
          Ungroup
        </button>
      </div>
    </Dialog>
  );
}
