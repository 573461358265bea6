import { type ReactNode, useState } from 'react';
import type { FieldName, Notebook } from '../../engine/games/freeform/protocol.ts';
import { Labelled, VERBATIM } from '../model/Labelled.tsx';
import { tell, useSaveOnLeaving } from './panel.ts';

interface Props {
  notebook: Notebook;
  name: FieldName;
  label: string;
  hint?: string;
  rows: number;
  code?: boolean;
}

/** One of the scenario's texts, saved whenever the player leaves it. */
export function FieldEditor({ notebook, name, label, hint, rows, code }: Props): ReactNode {
  const stored = notebook.fields[name];
  const [draft, setDraft] = useState<{ text: string; sent?: boolean }>();
  if (draft?.sent && draft.text === stored) setDraft(undefined);
  const save = (): void => {
    if (!draft || draft.sent) return;
    tell({ type: 'field', name, text: draft.text });
    setDraft({ ...draft, sent: true });
  };
  useSaveOnLeaving(save);
  // A script's errors name a line, so the editor says which one the caret is on.
  const [line, setLine] = useState(1);
  const findCaret = ({ value, selectionStart }: HTMLTextAreaElement): void =>
    setLine(value.slice(0, selectionStart).split('\n').length);
  return (
    <Labelled label={label} hint={code ? `Line ${line}. ${hint}` : hint}>
      {(control) => (
        <textarea
          {...control}
          {...(code && { ...VERBATIM, className: 'field code', wrap: 'off' })}
          rows={rows}
          value={draft?.text ?? stored}
          onChange={({ target }) => setDraft({ text: target.value })}
          onSelect={code ? ({ currentTarget }) => findCaret(currentTarget) : undefined}
          onBlur={save}
        />
      )}
    </Labelled>
  );
}
