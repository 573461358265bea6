import { diffWordsWithSpace } from 'diff';
import type { ReactNode } from 'react';
import type { Difference } from '../../engine/playthrough/protocol.ts';
import { send } from '../../store/play.ts';
import { Dialog } from './Dialog.tsx';

/** Past this many changed words, marking each is no help, and slow. */
const MOST_EDITS = 400;

export default function DifferenceDialog({
  difference,
  onClose,
}: {
  difference: Difference;
  onClose(): void;
}): ReactNode {
  const { moment, turn, command, before, after } = difference;
  const changes = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS });
  const marked = (side: 'added' | 'removed'): ReactNode =>
    changes
      ?.filter((change) => change[side] || !(change.added || change.removed))
      // biome-ignore lint/suspicious/noArrayIndexKey: words have no identity but their place
      .map((change, index) => (change[side] ? <mark key={index}>{change.value}</mark> : change.value));
  const goThere = (): void => {
    send({ type: 'jump', moment });
    onClose();
  };
  return (
    <Dialog title={`Play first differs at turn ${turn}`} onClose={onClose}>
      <p>
        You typed <em>{command}</em>.
      </p>
      <h3>The old version said</h3>
      <p className="quoted">{marked('removed') ?? before}</p>
      <h3>This version says</h3>
      <p className="quoted">{marked('added') ?? after}</p>
      <div className="actions">
        <button type="button" className="button" onClick={onClose}>
          Stay at the end
        </button>
        <button type="button" className="button primary" onClick={goThere}>
          Go to turn {turn}
        </button>
      </div>
    </Dialog>
  );
}
