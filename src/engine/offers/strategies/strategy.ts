import type { NormalTarget } from '../targets.ts';
import type { ActionTask } from '../task.ts';

/** The targets of one offer, by slot. A slot that could not be filled has none. */
export interface Filling {
  targets: ReadonlyMap<string, NormalTarget | undefined>;
  fatal?: boolean;
}

/** The batch's shared targets, by id. */
export type Pool = ReadonlyMap<string, NormalTarget>;

/** One way in which a task may give its targets. */
export interface Strategy {
  name: string;
  applies(task: ActionTask): boolean;
  /** Why the task cannot be formatted this way, if it cannot. `slots` are the template's. */
  fault(task: ActionTask, slots: readonly string[]): string | undefined;
  fillings(task: ActionTask, slots: readonly string[], pool: Pool): Filling[];
}
