/** What any player knows how to do with the standard verbs: fetch a thing, put it back, open, light, leave a menu. */
import { type Entity, NOTHING } from '../model/entity.ts';
import type { Driver } from './driver.ts';
import { type Change, changesBetween, factAbout, isPlot } from './facts.ts';
import type { Handovers } from './handovers.ts';
import { retyped, type StandIn, typedName } from './mentions.ts';
import type { Position } from './position.ts';
import type { Routes } from './routes.ts';
import type { Step } from './walkthrough.ts';

/** The verb that gives each trait, and the one that takes it away. */
const VERBS: Record<string, [string, string] | undefined> = {
  open: ['open', 'close'],
  locked: ['lock', 'unlock'],
  on: ['switch on', 'switch off'],
  worn: ['wear', 'take off'],
};

const MOST_KEYS = 3;
const MOST_MENUS = 40;

/** Each gives the position in which the chore is done, or nothing. */
export class Chores {
  readonly #driver: Driver;
  readonly #routes: Routes;
  readonly #handovers: Handovers;

  constructor(driver: Driver, routes: Routes, handovers: Handovers) {
    this.#handovers = handovers;
    this.#driver = driver;
    this.#routes = routes;
  }

  /** A move that does not lose. */
  async play(from: Position, command: string): Promise<Position | undefined> {
    const next = from.ending ? undefined : await this.#driver.play(from, command);
    return next?.ending === 'lose' ? undefined : next;
  }

  /** A step of the walkthrough, with each thing called what it is called now. */
  async redo(from: Position, { command, mentions }: Step, standIn?: StandIn): Promise<Position | undefined> {
    return this.play(from, retyped(await this.#driver.worldAt(from), command, mentions, standIn));
  }

  /** As near to the room as can be got, through any menus on the way. */
  async approach(from: Position, room: Entity): Promise<Position> {
    let position = from;
    for (let menus = 0; menus < 4 && !position.ending; menus++) {
      if (position.choices) {
        const isBetween = position.room !== room;
        const left =
          (isBetween && (await this.choose(position, (next) => next.room === room))) || (await this.#leave(position));
        if (!left) break;
        position = left;
      }
      if (position.room === room || position.ending) break;
      position = await this.#routes.walk(position, room);
      if (!position.choices) break;
    }
    return position;
  }

  /** The fewest choices that lead to a goal. */
  async choose(from: Position, isGoal: (position: Position) => boolean): Promise<Position | undefined> {
    for await (const position of this.#menusFrom(from)) if (isGoal(position)) return position;
    return undefined;
  }

  /** Each known way is tried where the player stands, and then where it was seen to work. */
  async become(from: Position, character: Entity): Promise<Position | undefined> {
    const isPlayed = ({ player }: Position): boolean => player === character;
    if (isPlayed(from)) return from;
    const chosen = await this.choose(from, isPlayed);
    if (chosen) return chosen;
    for (const { command, room } of this.#handovers.to(character)) {
      for (const place of new Set([from.room, room])) {
        const next = await this.play(await this.approach(from, place), command);
        const done = next && (isPlayed(next) ? next : await this.choose(next, isPlayed));
        if (done) return done;
      }
    }
    return undefined;
  }

  async bringAbout(from: Position, { subject, to }: Change): Promise<Position | undefined> {
    const { entities } = this.#driver.story;
    const thing = entities.get(subject.id);
    const verbs = VERBS[subject.trait ?? ''];
    let done: Position | undefined;
    if (!thing) return undefined;
    if (subject.field === 'holders') done = await this.#place(from, thing, to ? entities.get(to.value) : thing.home);
    else if (subject.trait === 'visited' && to) done = await this.approach(from, thing);
    else if (verbs) {
      const isWanted = thing.traits.has(subject.trait ?? '') === (to === undefined);
      done = await this.#handle(from, thing, verbs[isWanted ? 0 : 1], 0);
    }
    return done && factAbout(done.facts, subject) === to ? done : undefined;
  }

  async #leave(from: Position): Promise<Position | undefined> {
    let best: { position: Position; upheaval: number } | undefined;
    for await (const position of this.#menusFrom(from)) {
      if (position.ending === 'win') return position;
      if (position.choices || position.ending) continue;
      const upheaval = changesBetween(from.facts, position.facts).filter(isPlot).length;
      if (!best || upheaval < best.upheaval) best = { position, upheaval };
    }
    return best?.position;
  }

  async *#menusFrom(from: Position): AsyncGenerator<Position> {
    const menus = new Map([[from.key, from]]);
    for (const menu of menus.values()) {
      for (const choice of menu.choices ?? []) {
        const next = await this.play(menu, choice);
        if (!next || menus.has(next.key)) continue;
        yield next;
        if (next.choices && menus.size < MOST_MENUS) menus.set(next.key, next);
      }
    }
  }

  async #place(from: Position, thing: Entity, holder: Entity | undefined): Promise<Position | undefined> {
    if (!holder || holder === NOTHING) return undefined;
    if (this.#isPlayable(thing)) return undefined;
    const taker = this.#isPlayable(holder) && (await this.become(from, holder));
    const held = await this.fetch(taker || from, thing);
    if (!held) return undefined;
    const world = await this.#driver.worldAt(held);
    if (holder === world.player) return held;
    const name = typedName(world, thing);
    if (holder.isRoom) return this.play(await this.approach(held, holder), `drop ${name}`);
    if (world.is(holder, 'person')) return this.#handle(held, holder, `give ${name} to`, 0);
    return this.#handle(held, holder, `put ${name} ${world.is(holder, 'supporter') ? 'on' : 'in'}`, 0);
  }

  async fetch(from: Position, thing: Entity, keys: number = 0): Promise<Position | undefined> {
    const isHeld = async (position: Position | undefined): Promise<boolean> => {
      const world = position && (await this.#driver.worldAt(position));
      return world !== undefined && world.holderOf(thing) === world.player;
    };
    if (await isHeld(from)) return from;
    const taken = await this.#handle((await this.#surrendered(from, thing)) ?? from, thing, 'take', keys);
    if (await isHeld(taken)) return taken;
    const world = await this.#driver.worldAt(from);
    const bearer = world.holderOf(thing);
    if (!taken?.parent || !world.is(bearer, 'person')) return undefined;
    const given = await this.play(taken.parent, `ask ${typedName(world, bearer)} for ${typedName(world, thing)}`);
    return (await isHeld(given)) ? given : undefined;
  }

  #isPlayable(character: Entity): boolean {
    return this.#handovers.to(character).length > 0;
  }

  /** Another character who can be played brings a thing, puts it down, and hands play back. */
  async #surrendered(from: Position, thing: Entity): Promise<Position | undefined> {
    const world = await this.#driver.worldAt(from);
    const [bearer, name] = [world.holderOf(thing), typedName(world, thing)];
    const asBearer = this.#isPlayable(bearer) ? await this.become(from, bearer) : undefined;
    const dropped = asBearer && (await this.play(await this.approach(asBearer, from.room), `drop ${name}`));
    return dropped && this.become(dropped, from.player);
  }

  /** Gets any keys, goes to a thing, opens what it is in, and then types the words and its name. */
  async #handle(from: Position, thing: Entity, words: string, keys: number): Promise<Position | undefined> {
    let world = await this.#driver.worldAt(from);
    const boxes = world
      .holdersOf(thing)
      .filter((holder) => world.is(holder, 'openable') && !world.is(holder, 'open'))
      .reverse();
    const locks = [...boxes.filter((box) => world.is(box, 'locked')), thing];
    const needed = locks.flatMap((lock) =>
      lock.key && (world.is(lock, 'locked') || words === 'lock') ? lock.key : [],
    );
    const commands = [...boxes.map((box) => `open ${typedName(world, box)}`), `${words} ${typedName(world, thing)}`];
    let position: Position | undefined = from;
    if (keys < MOST_KEYS) for (const key of needed) position = (await this.fetch(position, key, keys + 1)) ?? position;

    world = await this.#driver.worldAt(position);
    const room = thing.isShared && !world.is(thing, 'moved') ? this.#roomWith(thing, position) : world.roomOf(thing);
    if (!room?.isRoom) return undefined;
    position = await this.approach(position, room);
    if (position.room !== room) return undefined;
    for (const command of commands) position = position && (await this.play(position, command));
    return position;
  }

  #roomWith(fixture: Entity, { room }: Position): Entity | undefined {
    if (room.fixtures.includes(fixture)) return room;
    return [...this.#driver.story.entities.values()].find(({ fixtures }) => fixtures.includes(fixture));
  }
}
