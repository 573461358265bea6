import type { ReactNode } from 'react';
import { useLibrary } from '../../store/library.ts';
import { Dialog } from '../dialogs/Dialog.tsx';

/** A zip or a folder may hold tens of thousands of files that are no games. */
const MOST_LISTED = 200;

export function IntakeDialog(): ReactNode {
  const intake = useLibrary((state) => state.intake);
  if (!intake) return null;
  const { added, skipped } = intake;
  const close = (): void => useLibrary.setState({ intake: undefined });
  const list = (heading: string, lines: string[]): ReactNode =>
    lines.length > 0 && (
      <>
        <h3>{heading}</h3>
        <ul className="details" aria-label={heading}>
          {[...new Set(lines.slice(0, MOST_LISTED))].map((line) => (
            <li key={line}>{line}</li>
          ))}
          {lines.length > MOST_LISTED && <li>and {(lines.length - MOST_LISTED).toLocaleString('en')} more</li>}
        </ul>
      </>
    );
  return (
    <Dialog title={added.length > 0 ? 'Added to your library' : 'Nothing was added'} onClose={close}>
      {list(
        'Added',
        added.map(({ title }) => title),
      )}
      {list(
        'Skipped',
        skipped.map(({ name, reason }) => `${name}: ${reason}`),
      )}
      <div className="actions">
        <button type="button" className="button primary" onClick={close}>
          OK
        </button>
      </div>
    </Dialog>
  );
}
