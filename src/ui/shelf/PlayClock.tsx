import { type ReactNode, useEffect, useState } from 'react';
import { storeAnnotations, useOpenGame } from '../../store/annotations.ts';
import { usePlayer } from '../../store/player.ts';
import { useShelfChoices } from '../../store/shelf-choices.ts';
import { watchPlay } from '../../store/watch-play.ts';
import { Banner } from '../Banner.tsx';
import { onDemand } from '../on-demand.tsx';
import './reminder.css';

const StoryAnnotationsDialog = onDemand(() => import('./StoryAnnotationsDialog.tsx'));

/** IFComp's judges must rate a game on its first two hours. */
const TWO_HOURS_MS = 2 * 60 * 60 * 1000;

/** Runs the clock from `since`, and shows its reminder, which takes neither the focus nor any room from the story. */
export default function PlayClock({ since }: { since: number }): ReactNode {
  const playthrough = usePlayer(({ snapshot }) => snapshot?.id);
  const annotations = useOpenGame((game) => game.annotations);
  const reminds = useShelfChoices((choices) => choices.remindsAtTwoHours);
  const [isRating, setRating] = useState(false);
  // For when the answer cannot be stored.
  const [isSilenced, setSilenced] = useState(false);
  useEffect(() => (playthrough ? watchPlay(playthrough, since) : undefined), [playthrough, since]);
  if (isRating) return <StoryAnnotationsDialog onClose={() => setRating(false)} />;
  if (!reminds || isSilenced || !annotations || annotations.wasReminded || annotations.playedMs < TWO_HOURS_MS)
    return null;
  const answer = (): void => {
    storeAnnotations([{ gameIds: annotations.gameIds, wasReminded: true }]).catch(() => setSilenced(true));
  };
  return (
    <div className="reminder">
      <Banner
        action="Rate it"
        onAction={() => {
          answer();
          setRating(true);
        }}
        onDismiss={answer}
      >
        You have played this for two hours.
      </Banner>
    </div>
  );
}
