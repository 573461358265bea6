import { accumulate, emptyTally, type Formatted, hasFailed, type Tally } from './accumulator.ts';
import { judgeColours } from './colours.ts';
import { decide } from './decider.ts';
import { offerError } from './errors.ts';
import { format, formatFallback } from './formatter.ts';
import type { Instrumentation } from './instrumentation.ts';
import type { Offer } from './protocol.ts';
import type { Pool } from './strategies/strategy.ts';
import type { ActionTask } from './task.ts';

/** Takes each task from decision to offers. One bad action costs only itself. */
export function coordinate(tasks: readonly ActionTask[], pool: Pool, instrumentation: Instrumentation): Tally {
  const tally = emptyTally();
  for (const task of tasks) {
    instrumentation.actionStarted(task);
    const formatted = formatSafely(task, pool);
    accumulate(tally, formatted);
    if (hasFailed(formatted)) instrumentation.actionFailed(formatted);
    else instrumentation.actionSucceeded(formatted);
  }
  return tally;
}

function formatSafely(task: ActionTask, pool: Pool): Formatted {
  try {
    return formatTask(task, pool);
  } catch (error) {
    return { offers: [], errors: [offerError(task.action.id, 'unexpected', error)], fallbacks: 0 };
  }
}

function formatTask(task: ActionTask, pool: Pool): Formatted {
  const { action } = task;
  const decision = decide(task);
  if (decision.fault !== undefined) {
    return { offers: [], errors: [offerError(action.id, 'invalid-task', decision.fault)], fallbacks: 0 };
  }
  const { colours, fault } = action.colours ? judgeColours(action.colours) : {};
  const errors = fault ? [offerError(action.id, 'bad-colours', fault)] : [];
  // By command, because many combinations can fall back to the same one.
  const offers = new Map<string, Offer>();
  let fallbacks = 0;
  for (const filling of decision.strategy.fillings(task, decision.slots, pool)) {
    const whole = format(action, filling);
    const offer = whole ?? formatFallback(action, filling);
    if (offer && !whole) fallbacks++;
    if (offer) offers.set(offer.command, colours ? { ...offer, colours } : offer);
    else {
      const empty = decision.slots.find((slot) => !filling.targets.get(slot));
      errors.push(offerError(action.id, 'missing-target', `nothing fills {${empty}}`));
    }
  }
  return { offers: [...offers.values()], errors, fallbacks };
}
