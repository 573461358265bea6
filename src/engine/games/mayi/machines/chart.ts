/** The vocabulary in which the three charts are written. */
import { type ActionFunction, type EventObject, enqueueActions, setup } from 'xstate';
import type { Context } from './context.ts';
import type { Happening } from './happenings.ts';
import type { Attempt } from './moves.ts';

export type Opening = Pick<Context, 'rules' | 'chance'> & { seats: number };

export const chart = setup({
  types: {} as { context: Context; events: Attempt; input: Opening; emitted: Happening },
});

/** What an action does to the context, and what the table sees of it. */
export type Change = Partial<Context> & { seen?: Happening };

/** Gives the reason why an attempt must be refused, if there is one. */
export type Objection<Event extends Attempt = Attempt> = (context: Context, attempt: Event) => string | undefined;

type Action<Event extends EventObject> = ActionFunction<
  Context,
  Event,
  Attempt,
  undefined,
  never,
  never,
  never,
  never,
  Happening
>;

/** Marks the transitions that refuse, so that a move can be judged without being played. */
export const REFUSAL = 'refusal';

interface Refusal<Event extends Attempt> {
  description: string;
  guard(args: { context: Context; event: Event }): boolean;
  actions: Action<Event>;
}

export function act<Event extends EventObject>(change: (context: Context, attempt: Event) => Change): Action<Event> {
  return enqueueActions<Context, Event, undefined, Attempt, never, never, never, never, Happening>(
    ({ context, event, enqueue }) => {
      const { seen, ...changed } = change(context, event);
      enqueue.assign({ lastError: null, ...changed });
      if (seen) enqueue.emit(seen);
    },
  );
}

export function when<Event extends EventObject>(
  holds: (context: Context, attempt: Event) => boolean,
): (args: { context: Context; event: Event }) => boolean {
  return ({ context, event }) => holds(context, event);
}

/** A transition that goes nowhere and records the first objection (rule 5.4). It stands before those that accept. */
export function refuse<Event extends Attempt>(...objections: Objection<Event>[]): Refusal<Event> {
  const reason = (context: Context, attempt: Event): string | undefined =>
    objections.reduce<string | undefined>((first, objection) => first ?? objection(context, attempt), undefined);
  return {
    description: REFUSAL,
    guard: when((context, attempt) => reason(context, attempt) !== undefined),
    actions: act((context, attempt) => ({ lastError: reason(context, attempt) })),
  };
}

export function because(reason: string): Objection {
  return () => reason;
}
