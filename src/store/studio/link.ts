/** Owns the studio's workers. Whatever goes wrong in one reaches the page as an `Explained`. */
import { type Remote, wrap } from 'comlink';
import type { Source, StudioQuestions } from '../../engine/studio/protocol.ts';
import { Explained } from '../explained.ts';
import { createWorker } from '../start.ts';

/** Counted in beats and not by the clock, so that a device that has slept is not taken for a worker that hangs. */
const BEAT_MS = 1000;
export const MOST_SILENT_BEATS = 30;

const UNLOADED = 'The studio could not be loaded. Your story is safe. Check your connection, and try again.';
const CRASHED = 'The studio’s engine failed, and will be started again. Your story is safe.';
const HUNG = 'The studio’s engine stopped answering, and will be started again. Your story is safe.';
const ENDED = 'The studio’s engine was stopped before it had finished.';

type Questions = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** One worker, from its start to its end. */
export class Link {
  readonly remote = asking((name, args) => this.ask(name, args));
  /** Why it has ended, which is the answer to every question from then on. */
  ended?: string;
  readonly #worker = createWorker() as Worker;
  readonly #port: MessagePort;
  readonly #questions: Questions;
  readonly #waiting = new Set<(error: Explained) => void>();
  readonly #pulse = setInterval(() => this.#beat(), BEAT_MS);
  #hasAnswered = false;
  #silentBeats = 0;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#questions = wrap(port1) as unknown as Questions;
    this.#worker.onerror = () => this.end(this.#hasAnswered ? CRASHED : UNLOADED);
    this.#worker.postMessage(undefined, [port2]);
    this.#ping();
  }

  ask(name: string, args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.ended) throw new Explained(this.ended);
      const asked = this.#questions[name]?.(...args);
      this.#waiting.add(reject);
      asked
        ?.then(resolve, (why: unknown) => reject(new Explained(typeof why === 'string' ? why : CRASHED)))
        .finally(() => this.#waiting.delete(reject));
    });
  }

  end(why: string = ENDED): void {
    this.ended ??= why;
    clearInterval(this.#pulse);
    this.#worker.terminate();
    this.#port.close();
    for (const reject of this.#waiting) reject(new Explained(why));
    this.#waiting.clear();
  }

  /** Long work lets messages in as it goes, so only a worker that is stuck leaves a ping unanswered. */
  #beat(): void {
    if (this.#waiting.size === 0) this.#silentBeats = 0;
    else if (++this.#silentBeats >= MOST_SILENT_BEATS) this.end(this.#hasAnswered ? HUNG : UNLOADED);
    else this.#ping();
  }

  #ping(): void {
    void this.#questions.ping?.().then(() => {
      this.#hasAnswered = true;
      this.#silentBeats = 0;
    });
  }
}

let link: Link | undefined;
/** The last source that a worker got through, which its successor needs before it can answer anything about it. */
let checked: Source | undefined;
let caughtUp: Promise<unknown> | undefined;

const remote = asking(async (name, args) => {
  if (!link || link.ended) {
    link = new Link();
    caughtUp = checked && name !== 'check' ? link.ask('check', [checked]).catch(() => {}) : undefined;
  }
  const asked = link;
  if (caughtUp) await caughtUp;
  const answer = await asked.ask(name, args);
  if (name === 'check') checked = args[0] as Source;
  return answer;
});

/** A worker of the studio's own, so that no check holds up a save. One starts whenever there is none to answer. */
export function studio(): Remote<StudioQuestions> {
  return remote;
}

export function endStudioWorker(): void {
  link?.end();
  [link, checked] = [undefined, undefined];
}

function asking(ask: (name: string, args: unknown[]) => Promise<unknown>): Remote<StudioQuestions> {
  const get = (_: object, name: string): unknown =>
    name === 'then' ? undefined : (...args: unknown[]): Promise<unknown> => ask(name, args);
  return new Proxy({}, { get }) as Remote<StudioQuestions>;
}
