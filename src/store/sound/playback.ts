/** Plays the sounds of the story that is open, and tells it when each has finished. */
import { send } from '../play.ts';
import { type PlayerState, usePlayer } from '../player.ts';
import { useSettings } from '../settings.ts';
import { clipLoader } from './clips.ts';
import { Conductor } from './conductor.ts';
import { openOutputAtFirstTap, useOutput } from './output.ts';

/** For one playthrough. Gives the function that stops it all. */
export function playSounds(playthrough: string): () => void {
  const playing = new AbortController();
  const { signal } = playing;
  const conductor = new Conductor(clipLoader(signal), reportEnded);
  let hasArrived = isArrival(usePlayer.getState());

  function follow(): void {
    const { snapshot, following } = usePlayer.getState();
    const { sounds = [], fades = [] } = (!signal.aborted && snapshot?.id === playthrough && snapshot.view) || {};
    const isAudible = useSettings.getState().sound === 'on' && useOutput.getState().context?.state === 'running';
    conductor.follow({ sounds, fades, hasArrived, isAudible, isRunning: !document.hidden && !following });
  }

  /** It waits for whatever the player has sent, which may stop the sound or leave the moment that it belongs to. */
  function reportEnded(): void {
    const { inFlight, queue, following } = usePlayer.getState();
    const start = inFlight || queue.length > 0 || following || signal.aborted ? undefined : conductor.takeEnded();
    if (start !== undefined) send({ type: 'finished', start });
  }

  const unsubscribes = [
    useSettings.subscribe(follow),
    useOutput.subscribe(follow),
    usePlayer.subscribe((now, before) => {
      if (now.snapshot !== before.snapshot) {
        hasArrived = now.following || (now.reply !== before.reply && isArrival(now));
        follow();
      } else if (now.following !== before.following) follow();
      if (before.inFlight && !now.inFlight) queueMicrotask(reportEnded);
    }),
  ];
  document.addEventListener('visibilitychange', follow, { signal });
  openOutputAtFirstTap(signal);
  follow();
  return () => {
    for (const unsubscribe of unsubscribes) unsubscribe();
    playing.abort();
    follow();
  };
}

/** A resumed playthrough opens with no new text. */
function isArrival({ reply }: PlayerState): boolean {
  return reply?.type === 'start' ? reply.texts.length === 0 : reply?.type !== 'turn' && !!reply?.rewound;
}
