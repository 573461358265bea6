import { startCompletion } from '@codemirror/autocomplete';
import { indentLess, indentMore, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import type { ReactNode } from 'react';
import type { EditingTraits } from '../../../engine/studio/editing/protocol.ts';
import { typeMark } from './keys.ts';
import { Tool } from './Tool.tsx';

/** The keys that a touch screen hides or lacks. */
export function KeyRow({ view, traits }: { view: EditorView; traits: EditingTraits }): ReactNode {
  const pressing = (command: (view: EditorView) => unknown) => (): void => {
    view.focus();
    command(view);
  };
  return (
    <fieldset className="editor-keys" aria-label="Keys" data-repeats>
      <Tool icon="outdent" label="Outdent" onClick={pressing(indentLess)} />
      <Tool icon="indent" label="Indent" onClick={pressing(indentMore)} />
      <Tool icon="undo" label="Undo typing" onClick={pressing(undo)} />
      {traits.has.completion && <Tool icon="suggest" label="Suggest" onClick={pressing(startCompletion)} />}
      {traits.syntax.marks.map(({ name, text, closer }) => (
        <Tool key={name} label={name} onClick={pressing(() => typeMark(view, text, closer))}>
          {text.trim()}
          {closer}
        </Tool>
      ))}
    </fieldset>
  );
}
