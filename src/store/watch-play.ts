/** Keeps the open game's annotations up with its play: the clock, and whether it has been begun or finished. */
import { readOpenGame, showAnnotations, storeAnnotations, useOpenGame } from './annotations.ts';
import { ask } from './engine-link.ts';
import { tryHandingIn } from './pending-annotations.ts';
import { startPlayClock } from './play-clock.ts';
import { type PlayerState, usePlayer } from './player.ts';

/** A death may be told a turn or two before the question that follows it. */
const TURNS_OF_AN_ENDING = 3;

/** Until the function that it gives is called. None of it is worth interrupting play for, so a failure is not told. */
export function watchPlay(playthrough: string, since: number): () => void {
  let stopClock: (() => void) | undefined;
  let isWatching = true;

  const look = ({ snapshot, reply, passages }: PlayerState): void => {
    const { annotations } = useOpenGame.getState();
    if (!stopClock || !annotations || snapshot?.id !== playthrough) return;
    const { gameIds, hasEnded, status } = annotations;
    if (status === 'unplayed' && reply?.type === 'turn') storeAnnotations([{ gameIds, status: null }]).catch(() => {});
    if (hasEnded || snapshot.turn === 0) return;
    const { prompt, winners } = snapshot.view;
    const standing = { prompt, winners, hasParser: snapshot.hasParser, passages: passages.slice(-TURNS_OF_AN_ENDING) };
    ask('noteEnding', gameIds, standing).then(
      (ended) => ended && showAnnotations([ended]),
      () => {},
    );
  };
  const begin = async (from: number): Promise<void> => {
    await readOpenGame().catch(() => {});
    const { annotations, playthrough: read } = useOpenGame.getState();
    if (!isWatching || stopClock || !annotations || read !== playthrough) return;
    void tryHandingIn();
    stopClock = startPlayClock(annotations.gameIds, from);
    look(usePlayer.getState());
  };

  void begin(since);
  const unsubscribe = usePlayer.subscribe((state, before) => {
    if (state.snapshot === before.snapshot || state.snapshot?.id !== playthrough) return;
    // A game that storage had refused is in the library now.
    if (!stopClock && before.snapshot?.unsaved && !state.snapshot.unsaved) void begin(performance.now());
    look(state);
  });
  return () => {
    isWatching = false;
    unsubscribe();
    stopClock?.();
    useOpenGame.setState({}, true);
  };
}
