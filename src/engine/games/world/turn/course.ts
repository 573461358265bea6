/** The course that any change to the world runs: time passing, menus and scenes settling, and what is told last. */
import { Narration } from '../language/narration.ts';
import { earn, earnedIn, hasEarned } from '../model/achievements.ts';
import { sceneIn } from '../model/scene.ts';
import type { World } from '../model/world.ts';
import { moveCharacters } from './characters.ts';
import { choicesIn, closeSpentMenu } from './menus.ts';
import type { Stage } from './perform.ts';
import { changeScene, runScenes } from './scenes.ts';
import { runTimers } from './scheduler.ts';
import { Viewpoint } from './viewpoint.ts';

/** Changes the world from outside the story, in no time. */
export function intervene(world: World, change: (stage: Stage) => void): Narration {
  return narrate(world, false, (stage) => {
    change(stage);
    settle(stage);
  });
}

export function narrate(world: World, brief: boolean, play: (stage: Stage) => void): Narration {
  const narration = new Narration();
  const viewpoint = new Viewpoint(world, narration, brief);
  const [score, earned] = [world.score, earnedIn(world)];
  world.recital.countingIn(world.recital.ofTurns, () => {
    play({ world, narration, viewpoint });
    world.choices = choicesIn(world);
    tellAchievements(world, narration, earned);
    if (world.ending) tellEnding(world, narration);
    else if (world.score !== score)
      narration.tell({ id: 'score.changed', number: world.score - score }, sceneIn(world));
    // Wordings in the status line move on once a turn, however often it is drawn.
    for (const prose of Object.values(world.story.status)) prose?.(sceneIn(world));
  });
  viewpoint.noteWhatWasShown();
  return narration;
}

export function passTime(stage: Stage): void {
  const { world } = stage;
  settle(stage);
  if (!world.isMidTurn || world.menus.length > 0) return;
  moveCharacters(stage);
  runTimers(stage);
  runScenes(stage);
  stage.viewpoint.catchUp();
  world.endTurn();
  settle(stage);
}

/** A scene may open a menu, and a menu may end a scene, so each is given its say until neither has more. */
export function settle(stage: Stage): void {
  const { world } = stage;
  do stage.viewpoint.catchUp();
  while (!world.ending && (closeSpentMenu(stage) || changeScene(stage)));
  if (world.ending) world.menus = [];
}

function tellAchievements(world: World, narration: Narration, earlier: readonly string[]): void {
  const scene = sceneIn(world);
  const told = new Set(earlier);
  for (const { id, name, condition } of world.story.achievements.values()) {
    if (told.has(id)) continue;
    if (condition?.(scene)) earn(world, id);
    if (hasEarned(world, id)) narration.tell({ id: 'achievement.earned', text: name }, scene);
  }
}

function tellEnding(world: World, narration: Narration): void {
  const scene = sceneIn(world);
  narration.say(`**${world.ending?.text}**`);
  narration.tell('story.summary', scene);
  narration.runOn(' ');
  narration.tell('story.choices', scene);
}
