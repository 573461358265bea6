import type { Tally } from './accumulator.ts';
import { coordinate } from './coordinator.ts';
import { type Instrumentation, SILENT } from './instrumentation.ts';
import { normalise } from './targets.ts';
import type { Batch } from './task.ts';

/** The way into the pipeline: turns a batch of discovered actions into commands that a player can tap. */
export function formatBatch(batch: Batch, instrumentation: Instrumentation = SILENT): Tally {
  instrumentation.stageStarted(batch);
  const shared = (batch.sharedTargets ?? []).flatMap((target) => normalise(target) ?? []);
  const tally = coordinate(batch.tasks, new Map(shared.map((target) => [target.shown.id, target])), instrumentation);
  instrumentation.stageEnded(tally);
  return tally;
}
