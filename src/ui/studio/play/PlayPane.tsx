import { type ReactNode, useState } from 'react';
import type { Origin } from '../../../engine/studio/trying/protocol.ts';
import { useChecking } from '../../../store/studio/checking.ts';
import { replay, usePlay } from '../../../store/studio/trying/play.ts';
import { useSound } from '../../../store/studio/trying/sound-source.ts';
import { goTo } from '../../../store/studio/workspace.ts';
import { OriginNote } from './OriginNote.tsx';
import { PlayBar } from './PlayBar.tsx';
import { PlayDesk } from './PlayDesk.tsx';
import { PlayLog } from './PlayLog.tsx';
import './play.css';

export default function PlayPane(): ReactNode {
  const hasBegun = usePlay(({ steps }) => steps.length > 0);
  const moved = usePlay((state) => state.moved);
  const [told, tell] = useState<{ origin: Origin; moved: number }>();
  return (
    <div className="trying">
      {hasBegun && <PlayBar />}
      <Trouble hasBegun={hasBegun} />
      {hasBegun && (
        <>
          <PlayLog onOrigin={(origin) => tell(origin && { origin, moved })} />
          {told?.moved === moved && <OriginNote origin={told.origin} onClose={() => tell(undefined)} />}
          <PlayDesk />
        </>
      )}
    </div>
  );
}

function Trouble({ hasBegun }: { hasBegun: boolean }): ReactNode {
  const trouble = usePlay((state) => state.trouble);
  const isBehind = useSound((state) => state.isBehind);
  const showMistake = (): void => {
    const mistake = useChecking.getState().checked?.mistakes.find(({ severity }) => severity === 'error');
    if (mistake) goTo(mistake);
  };
  const behind = hasBegun ? 'This is the last version that worked.' : 'It will play here once that is mended.';
  return (
    <div className="trying-trouble" role="status">
      {(trouble || isBehind) && (
        <p>
          <span>{trouble ?? `The story has a mistake. ${behind}`}</span>
          <button type="button" className="button plain" onClick={trouble ? replay : showMistake}>
            {trouble ? 'Try again' : 'Show it'}
          </button>
        </p>
      )}
    </div>
  );
}
