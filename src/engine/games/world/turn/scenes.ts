import { sceneIn } from '../model/scene.ts';
import type { Response, StoryScene } from '../model/story.ts';
import type { WorldView } from '../model/world.ts';
import { begin, type Stage } from './perform.ts';
import { respond } from './responses.ts';

/** So that scenes which set each other off for ever are soon stopped. */
const COST_OF_A_CHANGE = 1000;

/** Ends one scene that is due to end or, failing that, begins one. False if none was due. */
export function changeScene(stage: Stage): boolean {
  const { world } = stage;
  const scenes = [...world.story.scenes.values()];
  world.effort.spend(scenes.length);
  const ending = scenes.find(({ id, until }) => world.isDuring(id) && until?.(sceneIn(world)));
  const due = ending ?? scenes.find((scene) => isDueToBegin(scene, world));
  if (!due) return false;
  world.effort.spend(COST_OF_A_CHANGE);
  world.setScene(due.id, due === ending);
  play(stage, due === ending ? due.closing : due.opening);
  return true;
}

/** Gives a turn to each scene that was playing when this turn began. */
export function runScenes(stage: Stage): void {
  const { world } = stage;
  for (const { id, meanwhile } of world.story.scenes.values()) {
    const began = world.scenes.get(id)?.began ?? Infinity;
    if (world.isDuring(id) && began <= world.turns && !world.ending) play(stage, meanwhile);
  }
}

function isDueToBegin({ id, from, until, recurs }: StoryScene, world: WorldView): boolean {
  const progress = world.scenes.get(id);
  if (progress && !(recurs && progress.isOver)) return false;
  const scene = sceneIn(world);
  return (from?.(scene) ?? true) && !(recurs && until?.(scene));
}

function play(stage: Stage, response: Response): void {
  respond(response, begin(stage, {}).act);
  stage.viewpoint.catchUp();
}
