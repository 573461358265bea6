import { type ReactNode, useDeferredValue } from 'react';
import { effectOf } from '../../engine/protocol.ts';
import { usePlayer } from '../../store/player.ts';
import { useSettings } from '../../store/settings.ts';
import { onDemand } from '../on-demand.tsx';

const ChoiceList = onDemand(() => import('./ChoiceList.tsx'));
const Continue = onDemand(() => import('./Continue.tsx'));
const EndChoices = onDemand(() => import('./EndChoices.tsx'));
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
