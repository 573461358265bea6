/** The meta path. Nothing here can change the world: it is given only a `WorldView`, and no dice. */
import type { Host, PlatformResult } from '../../../game.ts';
import type { Target } from '../actions/action.ts';
import { type Event, Narration } from '../language/narration.ts';
import type { Scene, Slot } from '../model/scene.ts';
import type { WorldView } from '../model/world.ts';

/** How the player likes to be told things. Saved with the game, but no part of the world. */
export interface Preferences {
  brief: boolean;
  /** How many clues of each hint have been shown, by the hint's place in the story. */
  clues: number[];
  /** How far varying prose has got in what is said outside turns. */
  told?: [string, number][];
}

/** A meta-command under way. */
export interface Aside extends Scene {
  preferences: Preferences;
  narration: Narration;
  tell(event: Event): void;
  request: Host['request'];
  files: Pick<Host['files'], 'list'>;
}

/** It has the same four phases as an action. */
export interface MetaCommand extends Partial<Record<Slot, Target>> {
  path: 'meta';
  id: string;
  grammar: string[];
  validate?(scene: Scene): Event | undefined;
  /** What the platform answered, if it was asked anything, is passed to `report`. */
  execute?(aside: Aside): Promise<PlatformResult> | undefined;
  report(aside: Aside, result: PlatformResult | undefined): void | Promise<void>;
  blocked?(aside: Aside, reason: Event): void;
}

export async function runAside(
  command: MetaCommand,
  scene: Scene,
  preferences: Preferences,
  host: Host,
): Promise<Narration> {
  const narration = new Narration();
  const tell = (event: Event): void => narration.tell(event, scene);
  const aside: Aside = {
    ...scene,
    preferences,
    narration,
    tell,
    request: (what) => host.request(what),
    files: host.files,
  };
  const objection = command.validate?.(scene);
  const result = objection ? undefined : await command.execute?.(aside);
  await wordAside(scene.world, preferences, () => {
    if (!objection) return command.report(aside, result);
    return command.blocked ? command.blocked(aside, objection) : tell(objection);
  });
  return narration;
}

/** Varying prose moves on outside turns too, by a tally that is no part of the world. */
export function wordAside<T>({ recital }: WorldView, preferences: Preferences, word: () => T): T {
  const tally = new Map(preferences.told);
  const worded = recital.countingIn(tally, word);
  if (tally.size > 0) preferences.told = [...tally];
  return worded;
}
