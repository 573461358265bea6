import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import type { Offer } from '../../../engine/offers/protocol.ts';
import { send, setTyped, usePlay } from '../../../store/studio/trying/play.ts';
import { Icon } from '../../Icon.tsx';
import { completionsOf } from '../../offers/completions.ts';
import { thingsOf } from '../../offers/things.ts';
import { Chip } from '../../prompt/Chip.tsx';

/** Commands to tap: the ways and the things about, a chosen thing's commands, or those that finish what is typed. */
export function Offers(): ReactNode {
  const offers = usePlay((state) => state.offers);
  const typed = usePlay((state) => state.typed);
  const moved = usePlay((state) => state.moved);
  const [choice, setChoice] = useState<{ id?: string; moved: number }>();
  const group = useRef<HTMLFieldSetElement>(null);
  const things = thingsOf(offers);
  const thing = choice?.moved === moved ? things.find(({ id }) => id === choice.id) : undefined;
  const completions = completionsOf(typed, offers);
  const tapping =
    (act: () => void) =>
    ({ currentTarget }: MouseEvent): void => {
      // The button is about to go, and the keyboard must not lose its place.
      if (document.activeElement === currentTarget) group.current?.focus();
      act();
    };
  const chip = (offer: Offer): ReactNode => {
    const play = (): void => {
      if (completions.includes(offer)) setTyped('');
      void send(offer.command);
    };
    return (
      <Chip key={offer.command} onClick={tapping(play)}>
        {offer.label}
      </Chip>
    );
  };
  const grouped = (name: Offer['group']): ReactNode => offers.filter(({ group }) => group === name).map(chip);
  return (
    <fieldset ref={group} className="chips trying-offers" aria-label="Offers" tabIndex={-1}>
      {thing ? (
        <>
          <Chip className="plain" aria-label="Back" onClick={tapping(() => setChoice(undefined))}>
            <Icon name="back" />
          </Chip>
          {thing.offers.map(chip)}
        </>
      ) : completions.length > 0 ? (
        completions.map(chip)
      ) : (
        <>
          {grouped('answer')}
          {grouped('exit')}
          {things.map(({ id, label }) => (
            <Chip key={id} className="trying-thing" onClick={tapping(() => setChoice({ id, moved }))}>
              {label}…
            </Chip>
          ))}
          {grouped('general')}
        </>
      )}
    </fieldset>
  );
}
