import { Problem } from '../../../problem.ts';
import { NOTHING } from '../model/entity.ts';
import { sceneIn } from '../model/scene.ts';
import { type Differences, World, type WorldView } from '../model/world.ts';
import { takeTurn } from '../turn/turn.ts';
import type { Candidate } from './candidates.ts';

export interface Result {
  /** It leaves the world otherwise than waiting would. */
  matters: boolean;
  fatal: boolean;
}

/** Tries commands on a copy of the world. */
export class Trials {
  readonly #start: Differences;
  readonly #copy: World;
  readonly #afterWaiting: string | undefined;

  constructor(world: WorldView) {
    this.#start = world.differences();
    this.#copy = new World(world.story, 0);
    const wait = { action: { id: 'wait', grammar: [] }, scene: sceneIn(world) };
    this.#afterWaiting = this.#play(wait);
  }

  resultOf(candidate: Candidate): Result {
    const after = this.#play(candidate);
    return {
      matters: after !== undefined && after !== this.#afterWaiting,
      fatal: this.#copy.ending?.outcome === 'lose',
    };
  }

  /** The world afterwards, less what every turn changes. Nothing, if the story's rules break down. */
  #play({ action, scene }: Candidate): string | undefined {
    const { actor, noun, second, third, direction, text, number, word } = scene;
    const roles = { actor, noun, second, third, direction, text, number, word };
    const nouns = noun === NOTHING ? [] : [noun];
    this.#copy.restore(this.#start);
    this.#copy.effort.renew();
    try {
      takeTurn(this.#copy, { type: 'command', verb: action, roles, nouns, listed: false, notes: [] }, true);
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
    const { pronouns: _pronouns, dice: _dice, told: _told, traits, ...rest } = this.#copy.differences();
    const changed = traits.flatMap(([id, flipped]) =>
      flipped.filter((trait) => trait !== 'seen').map((trait) => [id, trait]),
    );
    return JSON.stringify([rest, changed]);
  }
}
