import { type ReactNode, useState } from 'react';
import type { FileUse, Naming } from '../../../engine/studio/editing/protocol.ts';
import { showProblem } from '../../../store/notices.ts';
import { type Desk, nameFile } from '../../../store/studio/story-files.ts';
import { AskDialog } from './AskDialog.tsx';

/** How the story uses a file, with the ways to make it do so. */
export function FileUseNote({ path, use, desk }: { path: string; use: FileUse; desk: Desk }): ReactNode {
  const [asking, setAsking] = useState<Naming>();
  // An offer that has been taken is not made again while the check catches up.
  const [taken, setTaken] = useState<FileUse>();
  const name = async (naming: Naming, answer: string): Promise<void> => {
    await nameFile(path, naming.id, answer, desk);
    setTaken(use);
  };
  const take = (naming: Naming): void => {
    if (naming.asks) setAsking(naming);
    else name(naming, '').catch((error: unknown) => showProblem('That could not be done', error));
  };
  return (
    <div className="editor-note">
      <p role="status">{use.status}</p>
      {use.namings.map((naming) => (
        <button key={naming.id} type="button" className="button" disabled={taken === use} onClick={() => take(naming)}>
          {naming.label}
        </button>
      ))}
      {asking?.asks && (
        <AskDialog
          title={`About ${path}`}
          action={asking.label}
          field={{ label: asking.asks, isProse: true }}
          onAnswer={(answer) => name(asking, answer)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
