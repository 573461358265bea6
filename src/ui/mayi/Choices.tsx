import { type ReactNode, useState } from 'react';
import { isAsked, type Panel } from '../../engine/games/mayi/protocol.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { moveCard } from './Hand.tsx';
import { LayDown } from './LayDown.tsx';
import type { Moves } from './use-moves.ts';
import type { Selection } from './use-selection.ts';

/** The usual answer comes last, under the thumb. */
const ANSWERS = [
  ['draw-discard', 'Take the discard'],
  ['draw-stock', 'Draw from the stock'],
  ['mayi', 'May I?'],
  ['no', 'No, thanks'],
  ['claim', 'Claim it'],
  ['allow', 'Allow it'],
] as const;

interface Props {
  panel: Panel;
  moves: Moves;
  selection: Selection;
  refuse(reason: string): void;
}

/** The buttons that answer the table's question. */
export function Choices(props: Props): ReactNode {
  const { panel, moves } = props;
  if (panel.question?.type === 'play' && isAsked(panel)) return <Plays {...props} />;
  return ANSWERS.flatMap(([action, words]) =>
    moves.offered([action]).map(({ command }) => (
      <button
        key={action}
        type="button"
        className={action === 'mayi' ? 'button primary' : 'button'}
        aria-disabled={!moves.ready}
        onClick={() => moves.play(command)}
      >
        {words}
      </button>
    )),
  );
}

function Plays({ panel, moves, selection: { held, picked }, refuse }: Props): ReactNode {
  const [only] = picked.length === 1 ? picked : [];
  const [discard] = only ? moves.offered(['discard'], only.card) : [];
  const position = held.findIndex(({ key }) => key === only?.key);
  const isDown = panel.players[panel.turn]?.down;
  const nudge = (step: number, label: string, arrow: string): ReactNode => (
    <button
      type="button"
      className="button nudge"
      data-repeats
      aria-label={label}
      aria-disabled={!only || !held[position + step]}
      onClick={() => only && held[position + step] && moves.ready && moveCard(position, position + step)}
    >
      <span data-sign={arrow} />
    </button>
  );

  return (
    <>
      {nudge(-1, 'Move the card left', '‹')}
      {nudge(1, 'Move the card right', '›')}
      <OthersCall moves={moves} />
      {!isDown && <LayDown panel={panel} moves={moves} picked={picked.map(({ card }) => card)} refuse={refuse} />}
      <button
        type="button"
        className="button"
        aria-disabled={!discard || !moves.ready}
        data-wanting={!discard}
        onClick={() => discard && moves.play(discard.command)}
      >
        Discard
      </button>
    </>
  );
}

/** Somebody else at the device may still call for the discard, after the turn player has drawn (rule 7.3). */
function OthersCall({ moves }: { moves: Moves }): ReactNode {
  const [asking, setAsking] = useState(false);
  const calls = moves.offered(['mayi-for']);
  if (calls.length === 0) return null;
  return (
    <>
      <button
        type="button"
        className="button"
        aria-label="May I? for somebody else"
        aria-disabled={!moves.ready}
        onClick={() => moves.ready && setAsking(true)}
      >
        May I?
      </button>
      {asking && (
        <Dialog title="Who wants the discard?" onClose={() => setAsking(false)}>
          <div className="callers">
            {calls.map(({ command, label }) => (
              <button
                key={command}
                type="button"
                className="button"
                onClick={() => {
                  setAsking(false);
                  moves.play(command);
                }}
              >
                {label}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
