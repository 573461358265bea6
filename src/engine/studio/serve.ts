import { type Endpoint, expose } from 'comlink';
import { explain } from '../explain.ts';
import { answersOf } from './answers.ts';
import { Workshop } from './workshop.ts';

type Answer = (...args: unknown[]) => Promise<unknown>;

export function serve(port: Endpoint, workshop: Workshop = new Workshop()): void {
  const answers = Object.entries(answersOf(workshop)).map(([name, answer]) => [name, explaining(answer)]);
  expose({ ...Object.fromEntries(answers), ping: () => {} }, port);
}

/** What crosses to the page is a sentence for the author, and never the exception. */
function explaining(answer: Answer): Answer {
  return async (...args) => {
    try {
      return await answer(...args);
    } catch (error) {
      throw explain(error);
    }
  };
}
