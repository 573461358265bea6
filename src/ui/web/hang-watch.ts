/**
 * Notices a story that stops answering. In some browsers the page stops with it, so a mark is kept in storage while the
 * story runs and taken away when it ends well. A mark that is left says not to start the story unasked.
 */
import { readStored, writeStored } from '../../store/local-storage.ts';

const BEAT_MS = 1000;
const MISSED_WHEN_HUNG = 4;
/** A tab that has the story running renews the mark within this time. */
const RENEWAL_MS = 2500;

const markOf = (gameId: string): string => `inglenook-running-${gameId}`;

export async function hungLastTime(gameId: string): Promise<boolean> {
  const mark = readStored<number>(markOf(gameId));
  if (mark === undefined) return false;
  const until = Math.min(mark, Date.now()) + RENEWAL_MS;
  while (Date.now() < until && readStored(markOf(gameId)) === mark) await new Promise((go) => setTimeout(go, 100));
  return readStored(markOf(gameId)) === mark;
}

export class HangWatch {
  readonly #mark: string;
  readonly #onChange: (isHung: boolean) => void;
  readonly #timer: ReturnType<typeof setInterval>;
  readonly #over = new AbortController();
  #missed = 0;

  constructor(gameId: string, ping: () => void, onChange: (isHung: boolean) => void) {
    this.#mark = markOf(gameId);
    this.#onChange = onChange;
    this.#renew();
    this.#timer = setInterval(() => {
      if (document.hidden) return;
      if (++this.#missed === MISSED_WHEN_HUNG) onChange(true);
      ping();
    }, BEAT_MS);
    addEventListener('pagehide', () => this.end(), this.#over);
    // A phone ends a hidden tab without a word, which is no fault of the story's.
    document.addEventListener('visibilitychange', () => this.#isWell && this.#renew(), this.#over);
  }

  get #isWell(): boolean {
    return this.#missed < MISSED_WHEN_HUNG - 1;
  }

  heard(): void {
    if (this.#missed >= MISSED_WHEN_HUNG) this.#onChange(false);
    this.#missed = 0;
    this.#renew();
  }

  /** The mark stays if the story is not answering, or was stopped `forCause`. */
  end(forCause = false): void {
    clearInterval(this.#timer);
    this.#over.abort();
    if (this.#isWell && !forCause) writeStored(this.#mark, undefined);
  }

  #renew(): void {
    writeStored(this.#mark, document.hidden ? undefined : Date.now());
  }
}
