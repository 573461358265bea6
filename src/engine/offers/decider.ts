import { STRATEGIES } from './strategies/index.ts';
import type { Strategy } from './strategies/strategy.ts';
import type { ActionTask } from './task.ts';
import { slotsOf } from './template.ts';

export type Decision = { strategy: Strategy; slots: string[]; fault?: undefined } | { fault: string };

/** Looks at the task and nothing else, so that one action never changes how another comes out. */
export function decide(task: ActionTask): Decision {
  const { template, label = template } = task.action;
  if (template.trim() === '') return { fault: 'its template is empty' };
  const slots = slotsOf(template);
  const stray = slotsOf(label).find((slot) => !slots.includes(slot));
  if (stray) return { fault: `its label has {${stray}}, and its template does not` };
  const strategy = STRATEGIES.find(({ applies }) => applies(task));
  if (!strategy) return { fault: 'no strategy applies to it' };
  const fault = strategy.fault(task, slots);
  return fault ? { fault } : { strategy, slots };
}
