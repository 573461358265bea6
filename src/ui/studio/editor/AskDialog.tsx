import { type ReactNode, useId, useState } from 'react';
import { messageOf } from '../../../store/explained.ts';
import { useProject } from '../../../store/studio/project.ts';
import { Dialog } from '../../dialogs/Dialog.tsx';
import { useDraft } from '../../use-draft.ts';

interface Props {
  title: string;
  action: string;
  /** Without one, it only asks whether to go on. */
  field?: { label: string; initial?: string; isProse?: boolean };
  children?: ReactNode;
  /** If it throws, the dialog stays and says why. */
  onAnswer(answer: string): Promise<unknown>;
  onClose(): void;
}

export function AskDialog({ title, action, field, children, onAnswer, onClose }: Props): ReactNode {
  const project = useProject(({ id }) => id);
  const [answer = field?.initial ?? '', setAnswer] = useDraft<string>(`${project} ${title}`, 'device');
  const [trouble, setTrouble] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const id = useId();
  const submit = async (): Promise<void> => {
    setBusy(true);
    try {
      await onAnswer(answer.trim());
      setAnswer(undefined);
      onClose();
    } catch (error) {
      setTrouble(messageOf(error));
      setBusy(false);
    }
  };
  return (
    <Dialog title={title} className="editor-dialog" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void submit();
        }}
      >
        {field && (
          <>
            <label htmlFor={id}>{field.label}</label>
            <input
              id={id}
              ref={askForFocus}
              className="field"
              required
              autoComplete="off"
              autoCapitalize={field.isProse ? 'sentences' : 'off'}
              spellCheck={!!field.isProse}
              value={answer}
              onChange={({ target }) => setAnswer(target.value)}
            />
          </>
        )}
        {children}
        {trouble && <p role="alert">{trouble}</p>}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** React's `autoFocus` comes before the dialog is open, and leaves no attribute for it to find. */
function askForFocus(input: HTMLInputElement | null): void {
  input?.setAttribute('autofocus', '');
}
