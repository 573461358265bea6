/** Has commands tried one at a time: in a second worker, or under Node in this thread, where a time limit can stop them. */
import type { Setup } from '../../game.ts';
import type { Trial, TryCommands } from '../../parser-games/trials.ts';
import { Problem } from '../../problem.ts';
import { unlessAborted } from '../../unless-aborted.ts';
import { TRIAL_TIME_LIMIT } from './limits.ts';
import type { Story } from './story.ts';
import type { TrialPlayer } from './trial-player.ts';
import type { TrialNews, TrialRequest } from './trial-worker.ts';

export interface TrialPosition {
  state: Uint8Array;
  /** By their commands, so that discovery which was interrupted soon catches up. */
  tried: Map<string, Trial>;
}

const NO_WORKER = 'Commands to tap could not be checked. Check your connection, and try again.';

export class Trials {
  readonly #story: Story;
  readonly #setup: Setup;
  #queue: Promise<unknown> = Promise.resolve();
  #player?: TrialPlayer;
  #worker?: Worker;
  /** The one that the worker has. */
  #state?: Uint8Array;
  #abandon?: () => void;

  constructor(story: Story, setup: Setup) {
    this.#story = story;
    this.#setup = setup;
  }

  from({ state, tried }: TrialPosition, signal?: AbortSignal): TryCommands {
    return (...commands) => {
      const key = commands.join('\n');
      const inTurn = this.#queue.then(async () => {
        signal?.throwIfAborted();
        const trial = tried.get(key) ?? (await this.#play(state, commands));
        tried.set(key, trial);
        return trial;
      });
      this.#queue = inTurn.catch(() => {});
      return unlessAborted(inTurn, signal);
    };
  }

  /** The next trial starts another worker. */
  close(): void {
    this.#abandon?.();
    this.#worker?.terminate();
    [this.#worker, this.#state] = [undefined, undefined];
  }

  async #play(state: Uint8Array, commands: string[]): Promise<Trial> {
    if (typeof Worker !== 'undefined') return this.#playInWorker(state, commands);
    this.#player ??= new (await import('./trial-player.ts')).TrialPlayer(this.#story, this.#setup);
    await this.#player.restore(state);
    return this.#player.play(commands);
  }

  async #playInWorker(state: Uint8Array, commands: string[]): Promise<Trial> {
    const { file, edition, options } = this.#story;
    const request: TrialRequest = {
      story: this.#worker ? undefined : { file, edition, options, setup: this.#setup },
      state: state === this.#state ? undefined : state,
      commands,
    };
    const worker = this.#worker ?? this.#story.startWorker();
    [this.#worker, this.#state] = [worker, state];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const news = await new Promise<Exclude<TrialNews, { type: 'begun' }> | { type: 'late' }>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<TrialNews>) => {
        if (data.type === 'begun') timer = setTimeout(resolve, 1000 * TRIAL_TIME_LIMIT.seconds, { type: 'late' });
        else resolve(data);
      };
      worker.onerror = (event) => {
        // Left alone, it would reach the page as a crash of the engine's own worker.
        event.preventDefault();
        resolve({ type: 'failed', message: NO_WORKER });
      };
      this.#abandon = () => resolve({ type: 'failed', message: 'The story was closed.' });
      worker.postMessage(request);
    });
    clearTimeout(timer);
    if (news.type === 'tried') return news.trial;
    this.close();
    if (news.type === 'failed') throw new Problem(news.message);
    return { text: '', end: 'stuck', moved: false };
  }
}
