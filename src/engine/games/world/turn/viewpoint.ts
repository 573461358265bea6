import { describeSurroundings } from '../actions/surroundings.ts';
import type { Narration } from '../language/narration.ts';
import type { Entity } from '../model/entity.ts';
import { sceneIn } from '../model/scene.ts';
import { scopeOf } from '../model/scope.ts';
import type { World } from '../model/world.ts';
import { wordsOf } from '../parser/words.ts';

/** Keeps what the player has been told in step with where they are, whatever moved them or the light. */
export class Viewpoint {
  readonly #world: World;
  readonly #narration: Narration;
  readonly #brief: boolean;
  #told: { ceiling: Entity; lit: boolean; player: Entity };

  constructor(world: World, narration: Narration, brief: boolean) {
    this.#world = world;
    this.#narration = narration;
    this.#brief = brief;
    this.#told = { ...scopeOf(world), player: world.player };
  }

  catchUp(): void {
    const { ceiling, lit } = scopeOf(this.#world);
    const { player } = this.#world;
    const hasMoved = ceiling !== this.#told.ceiling || player !== this.#told.player;
    if (this.#world.ending || (!hasMoved && lit === this.#told.lit)) return;
    this.#narration.endParagraph();
    if (hasMoved || lit) this.describe();
    else this.#narration.tell('look.darkened', sceneIn(this.#world));
    this.#told = { ceiling, lit, player };
  }

  describe(): void {
    const world = this.#world;
    const { ceiling, lit } = scopeOf(world);
    describeSurroundings(world, this.#narration, this.#brief && world.is(ceiling, 'visited'));
    if (lit && ceiling.isRoom) world.make(ceiling, 'visited', true);
  }

  /** A thing counts as seen once the story has named it in the player's presence, so that offers spoil nothing. */
  noteWhatWasShown(): void {
    const world = this.#world;
    const { player } = world;
    const unseen = [...scopeOf(world).things].filter((thing) => !world.is(thing, 'seen'));
    if (unseen.length === 0) return;
    const printed = new Set(wordsOf(this.#narration.toString()));
    for (const thing of unseen) {
      const { nouns, plurals } = world.vocabularyOf(thing);
      const isNamed = [...nouns, ...plurals].some((word) => printed.has(word));
      if (isNamed || world.holderOf(thing) === player) world.make(thing, 'seen', true);
    }
  }
}
