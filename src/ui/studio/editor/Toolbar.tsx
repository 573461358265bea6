import { redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { type ReactNode, useSyncExternalStore } from 'react';
import type { EditingTraits } from '../../../engine/studio/editing/protocol.ts';
import type { Documents } from './documents.ts';
import { toggleHelp } from './helping.ts';
import { Tool, withModifier } from './Tool.tsx';

export type PanelName = 'Files' | 'Outline' | 'Find';

interface Props {
  documents: Documents;
  traits: EditingTraits;
  shown: string;
  isText: boolean;
  panel: PanelName | undefined;
  onToggle(panel: PanelName): void;
}

export function Toolbar({ documents, traits, shown, isText, panel, onToggle }: Props): ReactNode {
  const { view, subscribe } = documents;
  const canUndo = useSyncExternalStore(subscribe, () => undoDepth(view.state) > 0);
  const canRedo = useSyncExternalStore(subscribe, () => redoDepth(view.state) > 0);
  const opening = (name: PanelName) => ({
    'aria-expanded': panel === name,
    'data-opens': name,
    onClick: () => onToggle(name),
  });
  const isSource = isText && new RegExp(traits.syntax.files, 'i').test(shown);
  return (
    <div className="editor-bar">
      <Tool className="editor-path" icon="files" label={`Files: ${shown}`} {...opening('Files')}>
        <span>{shown}</span>
      </Tool>
      {traits.has.outline && <Tool icon="outline" label="Outline" keys={withModifier('P')} {...opening('Outline')} />}
      <Tool icon="search" label="Find and replace" keys={withModifier('F')} {...opening('Find')} />
      {traits.has.help && (
        <Tool
          icon="help"
          label="Explain the word at the cursor"
          keys="F1"
          disabled={!isSource}
          onClick={() => toggleHelp(view, shown)}
        />
      )}
      <Tool
        icon="undo"
        label="Undo edit"
        keys={withModifier('Z')}
        data-repeats
        disabled={!isText || !canUndo}
        onClick={() => undo(view)}
      />
      <Tool icon="redo" label="Redo edit" data-repeats disabled={!isText || !canRedo} onClick={() => redo(view)} />
    </div>
  );
}
