import { type ReactNode, useDeferredValue } from 'react';
import { effectOf } from '../../engine/protocol.ts';
import { HOME } from '../../store/packed.ts';
import { close, command } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { useSettings } from '../../store/settings.ts';
import { OfferChip } from '../offers/OfferChip.tsx';
import { onDemand } from '../on-demand.tsx';
import { Chip } from './Chip.tsx';

const ChoiceList = onDemand(() => import('./ChoiceList.tsx'));
const Continue = onDemand(() => import('./Continue.tsx'));
const FileChoices = onDemand(() => import('./FileChoices.tsx'));
const KeyChoices = onDemand(() => import('./KeyChoices.tsx'));
const Tray = onDemand(() => import('../offers/Tray.tsx'));

/** What can be tapped in answer to the prompt, whatever sort it is. */
export function PromptChoices({ drawsOffers }: { drawsOffers: boolean }): ReactNode {
  const prompt = usePlayer(({ snapshot }) => snapshot?.view.prompt);
  const hasOffers = usePlayer(({ offers, reply }) => offers.length > 0 || effectOf(reply, 'propose') !== undefined);
  const hasParser = usePlayer(({ snapshot }) => snapshot?.hasParser);
  // Deferred, so that the first prompt is drawn before the tray's code is asked for.
  const builds = useDeferredValue(useSettings(({ offerLevel }) => offerLevel !== 'off') && hasParser, false);
  if (prompt?.type === 'file') {
    return <FileChoices prompt={prompt} />;
  }
  if (prompt?.type === 'choice') return <ChoiceList choices={prompt.choices} />;
  if (prompt && 'pause' in prompt) return <Continue />;
  if (drawsOffers) return null;
  if (prompt?.type === 'ended') return <EndChoices />;
  return prompt?.type === 'key' ? <KeyChoices /> : (hasOffers || builds) && <Tray />;
}

/** A game may offer its own choices, which come first and are not repeated. */
function EndChoices(): ReactNode {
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
