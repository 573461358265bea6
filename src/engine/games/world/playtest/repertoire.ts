import { isPortable, visibleThings } from '../model/scope.ts';
import type { Atlas } from './atlas.ts';
import { typedName } from './chores.ts';
import type { Driver, Offer } from './driver.ts';
import { isPlot } from './facts.ts';
import { type Deed, deedOf, type Position } from './position.ts';

export interface Trial {
  offer: Offer;
  position: Position;
  deed: Deed;
}

/** Putting a thing down, with no rule taking notice. There are very many such moves, and they seldom help. */
export function isShedding({ offer, deed }: Trial): boolean {
  return ['drop', 'put-in', 'put-on'].includes(offer.action) && deed.rules.length === 0;
}

/** The commands that have been seen to do something. Recalling them is far cheaper than finding all the offers. */
export class Repertoire {
  readonly #driver: Driver;
  readonly #atlas: Atlas;
  /** By the id of the first thing that they name or, if they name none, of the room. */
  readonly #known = new Map<string, Map<string, Offer>>();

  constructor(driver: Driver, atlas: Atlas) {
    this.#driver = driver;
    this.#atlas = atlas;
  }

  learn(offer: Offer, { room }: Position): void {
    const id = offer.things[0] ?? room.id;
    this.#known.set(id, (this.#known.get(id) ?? new Map<string, Offer>()).set(offer.command, offer));
  }

  /** Plays each offer, and learns from it. */
  async tryAll(from: Position, offers: readonly Offer[]): Promise<Trial[]> {
    const idle = await this.#driver.wait(from);
    const trials: Trial[] = [];
    for (const offer of offers) {
      const position = await this.#driver.play(from, offer.command);
      if (!position) continue;
      const trial = { offer, position, deed: deedOf(position, idle) };
      const isUseful = position.ending === 'win' || trial.deed.changes.some(isPlot);
      if (isUseful && !from.choices && !isShedding(trial)) this.learn(offer, from);
      trials.push(trial);
    }
    return trials;
  }

  async commandsAt(position: Position): Promise<readonly string[]> {
    if (position.choices) return position.choices;
    const world = await this.#driver.worldAt(position);
    const things = visibleThings(world);
    const ids = new Set([position.room.id, ...things.map(({ id }) => id)]);
    const held = new Set(world.contentsOf(world.player).map(({ id }) => id));
    const recalled = [...ids]
      .flatMap((id) => [...(this.#known.get(id)?.values() ?? [])])
      .filter(({ action, things }) => things.every((id) => ids.has(id) && !(action === 'take' && held.has(id))));
    const loose = things.filter((thing) => thing !== world.player && isPortable(world, thing) && !held.has(thing.id));
    return [
      ...new Set([
        ...loose.map((thing) => `take ${typedName(world, thing)}`),
        ...recalled.map(({ command }) => command),
        ...this.#atlas.commandsFrom(position.room),
      ]),
    ];
  }
}
