import { type ReactNode, useState } from 'react';
import { type Asking, inOrder, type Panel } from '../../engine/games/mayi/protocol.ts';
import { command } from '../../store/play.ts';
import { Choice } from '../dialogs/Choice.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { CardsLeft } from './CardsLeft.tsx';
import { COACHING, setCoached, useCoaching } from './coach.ts';
import { Guide } from './Guide.tsx';
import { changePace, PACES, usePace } from './pace.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { Tick } from './Tick.tsx';
import type { CommandBox } from './use-command-box.ts';

export const ASKINGS: Record<Asking, string> = { always: 'Every discard', helpful: 'Only cards that help' };

interface Props {
  panel: Panel;
  /** A hand is on show, and the table has stopped moving. */
  inPlay: boolean;
  logOpen: boolean;
  onToggleLog(): void;
  box: CommandBox;
}

export function Tools({ panel, inPlay, logOpen, onToggleLog, box }: Props): ReactNode {
  const [open, setOpen] = useState<'scores' | 'guide' | 'options'>();
  const pace = usePace((state) => state.pace);
  const coached = useCoaching((state) => state.coached ?? panel.apart !== undefined);
  const people = panel.players.filter(({ control }) => control === 'human');
  const close = (): void => setOpen(undefined);
  const sorting = inOrder(panel.hand, 'rank').join() === panel.hand.join() ? 'suit' : 'rank';
  const tool = (words: string, onClick: () => void, enabled = true): ReactNode => (
    <button type="button" className="button plain" aria-disabled={!enabled} onClick={() => enabled && onClick()}>
      {words}
    </button>
  );

  return (
    <div className="table-tools">
      {tool(`By ${sorting}`, () => command(`sort ${sorting}`), inPlay)}
      {tool('Hint', () => command('hint'), inPlay)}
      {tool('Scores', () => setOpen('scores'))}
      {tool('Guide', () => setOpen('guide'))}
      {tool('Options', () => setOpen('options'))}
      <button type="button" className="button plain log-toggle" aria-expanded={logOpen} onClick={onToggleLog}>
        {logOpen ? 'Table' : 'Log'}
      </button>
      <button type="button" className="button plain" aria-expanded={box.shown} onClick={box.toggle}>
        Type
      </button>
      {open === 'scores' && (
        <Dialog title="Scores" onClose={close}>
          <ScoreSheet panel={panel} />
          {panel.lastHand && (
            <>
              <h3>How hand {panel.lastHand.handNumber} ended</h3>
              <CardsLeft panel={panel} ended={panel.lastHand} />
            </>
          )}
        </Dialog>
      )}
      {open === 'guide' && <Guide rules={panel.rules} onClose={close} />}
      {open === 'options' && (
        <Dialog title="At the table" onClose={close}>
          <Choice
            label="The bots’ pace"
            options={PACES}
            value={pace}
            onChange={(chosen) => changePace({ pace: chosen })}
          />
          {panel.seat !== null && (
            <Choice
              label={`Ask ${people.length > 1 && !panel.apart ? 'everybody' : 'me'} “May I?” for`}
              options={ASKINGS}
              value={panel.ask}
              onChange={(ask) => command(`ask ${ask}`)}
            />
          )}
          <Tick words={COACHING} on={coached} onChange={setCoached} />
        </Dialog>
      )}
    </div>
  );
}
