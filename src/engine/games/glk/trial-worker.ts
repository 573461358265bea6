/** The second worker's side of trials. It is sent one at a time. */
import type { Setup } from '../../game.ts';
import type { Trial } from '../../parser-games/trials.ts';
import { messageOf } from '../../problem.ts';
import { Pictures } from './pictures.ts';
import type { Format, Program } from './story.ts';
import { TrialPlayer } from './trial-player.ts';

/** The story comes with the first, and a state with the first from each position. */
export interface TrialRequest {
  story?: Pick<Program, 'file' | 'edition' | 'options'> & { setup: Setup };
  state?: Uint8Array;
  commands: readonly string[];
}

/** `begun` says that loading is over, and the time that passes from now is the story's. */
export type TrialNews = { type: 'begun' } | { type: 'tried'; trial: Trial } | { type: 'failed'; message: string };

export function serveTrials(format: Format): void {
  const tell = (news: TrialNews): void => postMessage(news);
  let player: TrialPlayer;
  let position: Uint8Array;
  addEventListener('message', async ({ data: { story, state, commands } }: MessageEvent<TrialRequest>) => {
    try {
      if (story) player = new TrialPlayer({ ...format, ...story, pictures: new Pictures([]) }, story.setup);
      position = state ?? position;
      await player.restore(position);
      tell({ type: 'begun' });
      tell({ type: 'tried', trial: await player.play(commands) });
    } catch (error) {
      tell({ type: 'failed', message: messageOf(error) });
    }
  });
}
