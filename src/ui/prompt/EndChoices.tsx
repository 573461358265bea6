import type { ReactNode } from 'react';
import { HOME } from '../../store/packed.ts';
import { close, command } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { OfferChip } from '../offers/OfferChip.tsx';
import { Chip } from './Chip.tsx';

/** A game may offer its own choices, which come first and are not repeated. */
export default function EndChoices(): ReactNode {
  const answers = usePlayer((state) => state.offers).filter(({ group }) => group === 'answer');
  const lacks = (word: string): boolean => !answers.some(({ command: own }) => own.replace('/', '') === word);
  return (
    <fieldset className="chips ending">
      <legend>The End</legend>
      {answers.map((offer) => (
        <OfferChip key={offer.command} offer={offer} />
      ))}
      {lacks('undo') && <Chip onClick={() => command('/undo')}>take back the last move</Chip>}
      {lacks('restart') && <Chip onClick={() => command('/restart')}>restart</Chip>}
      <Chip className="plain" onClick={close}>
        {HOME}
      </Chip>
    </fieldset>
  );
}
