import { isPortable, visibleThings } from '../model/scope.ts';
import type { Driver, Offer } from './driver.ts';
import { isPlot } from './facts.ts';
import { typedName } from './mentions.ts';
import { type Deed, deedOf, type Position } from './position.ts';
import type { Routes } from './routes.ts';

const MOST_TRIES = 12;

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
  readonly #routes: Routes;
  /** By the id of the first thing that they name or, if they name none, of the room. */
  readonly #known = new Map<string, Map<string, Offer>>();
  readonly #listed = new Set<string>();

  constructor(driver: Driver, routes: Routes) {
    this.#driver = driver;
    this.#routes = routes;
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
      for await (const position of this.tryLuck(from, offer.command)) {
        const trial = { offer, position, deed: deedOf(position, idle) };
        const isUseful = position.ending === 'win' || position.wasUnlucky || trial.deed.changes.some(isPlot);
        if (isUseful && !from.choices && !isShedding(trial)) this.learn(offer, from);
        if (position.parent === from || !position.wasUnlucky) trials.push(trial);
      }
    }
    return trials;
  }

  /** Plays a command, and again for as long as it is unlucky. */
  async *tryLuck(from: Position, command: string): AsyncGenerator<Position> {
    let position = await this.#driver.play(from, command);
    for (let tries = 1; position; tries++) {
      yield position;
      const isWorthAnother: boolean = position.wasUnlucky && !position.ending && tries < MOST_TRIES;
      // From one position chance always falls the same way, so each try follows the last.
      position = isWorthAnother ? await this.#driver.play(position, command) : undefined;
    }
  }

  /** The offers and, the first time in a room, the commands that seem to do nothing, which may only be unlucky. */
  async offersAt(position: Position): Promise<Offer[]> {
    const { offers, idle } = await this.#driver.offersAt(position);
    if (position.choices || this.#listed.has(position.room.id)) return offers;
    this.#listed.add(position.room.id);
    return [...offers, ...idle.map((command) => ({ command, action: '', things: [] }))];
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
        ...this.#routes.commandsFrom(position.room),
      ]),
    ];
  }
}
