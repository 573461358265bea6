/** Owns the worker. */
import type { FromEngine, News, Preferences, Questions, ToEngine, Told } from '../engine/protocol.ts';
import { Explained } from './explained.ts';
import { useSettings } from './settings.ts';

/** As much of a `Worker` as the store uses. */
export interface EngineWorker {
  postMessage(message: ToEngine): void;
  terminate(): void;
  onmessage: ((event: MessageEvent<FromEngine>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
}

export interface Hearing {
  news(news: News & { generation: number }): void;
  changed(behind: boolean): void;
  crash(): void;
}

let create: (() => EngineWorker) | undefined;
let hearing: Hearing;
let worker: EngineWorker | undefined;
let drawn = false;
let questionsAsked = 0;
const beingAdded = new Set<Promise<unknown>>();
const unanswered = new Map<number, (answer: { answer?: unknown; problem?: Told }) => void>();

export function linkEngine(createWorker: () => EngineWorker, hear: Hearing): void {
  dropWorker();
  create = createWorker;
  hearing = hear;
}

/** Starts a worker if there is none. */
export function post(message: ToEngine): void {
  if (!create) return;
  if (!worker) {
    worker = create();
    worker.onmessage = ({ data }) => {
      if (data.type === 'answer') unanswered.get(data.id)?.(data);
      else if (data.type === 'changed') hearing.changed(data.behind);
      else hearing.news(data);
    };
    worker.onerror = () => hearing.crash();
    sendPreferences();
  }
  worker.postMessage(message);
}

/** `why` is the answer to any question that it had not answered. */
export function dropWorker(why = 'The engine was stopped before it had finished. Try again.'): void {
  worker?.terminate();
  worker = undefined;
  for (const settle of unanswered.values()) settle({ problem: { message: why, details: [] } });
}

/** Nothing that the page does from now on starts another worker, and no question is answered. */
export function unlinkEngine(): void {
  create = undefined;
  dropWorker();
}

export function sendPreferences(): void {
  const { offerLevel, model } = useSettings.getState();
  const preferences: Preferences = { base: document.baseURI, offerLevel, model, visible: drawn && !document.hidden };
  worker?.postMessage({ type: 'preferences', preferences });
}

/** Offers wait for the first story to be on the screen, so that they do not hold it up. */
export function noteDrawn(): void {
  drawn = true;
  sendPreferences();
}

/** Rejects with an error whose message is for the player. */
export function ask<Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
): Promise<ReturnType<Questions[Name]>> {
  const id = questionsAsked++;
  const asked = new Promise<ReturnType<Questions[Name]>>((resolve, reject) => {
    unanswered.set(id, ({ answer, problem }) => {
      unanswered.delete(id);
      if (problem) reject(new Explained(problem.message));
      else resolve(answer as ReturnType<Questions[Name]>);
    });
    post({ type: 'question', id, question: { name, args } });
  });
  if (name !== 'takeIn') return asked;
  beingAdded.add(asked);
  return asked.finally(() => beingAdded.delete(asked));
}

/** Files are being added to the library, and would be abandoned if the worker were dropped. */
export function isAdding(): boolean {
  return beingAdded.size > 0;
}

/** A story waits here and not in the worker, so that cancelling it need not drop the worker. */
export function afterAdding(task: () => void): void {
  if (isAdding()) void Promise.allSettled(beingAdded).then(task);
  else task();
}
