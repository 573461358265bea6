import { begin, type Stage } from './perform.ts';
import { respond } from './responses.ts';

/** Gives each running timer its turn, in the order of the story file. */
export function runTimers(stage: Stage): void {
  const { world } = stage;
  const running = [...world.timers.keys()].flatMap((id) => world.story.timers.get(id) ?? []);
  for (const timer of running.sort((one, other) => one.order - other.order)) {
    const due = world.timers.get(timer.id);
    if (due === undefined || world.ending) continue;
    const goesOff = due <= world.turns;
    if (goesOff) world.setTimer(timer.id, timer.repeats ? timer.turns : undefined);
    respond(goesOff ? timer.response : timer.meanwhile, begin(stage, {}).act);
    stage.viewpoint.catchUp();
  }
}
