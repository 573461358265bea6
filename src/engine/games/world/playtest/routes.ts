import type { Entity } from '../model/entity.ts';
import type { Driver, Onlooker } from './driver.ts';
import type { Position } from './position.ts';

interface Link {
  from: Entity;
  command: string;
  to: Entity;
}

/** How many commands other than exits are remembered between two rooms. */
const MOST_LINKS = 2;
const MOST_SETBACKS = 12;

/** The ways between rooms: the story's exits, and whatever else has been seen to move the player. */
export class Routes implements Onlooker {
  readonly #driver: Driver;
  readonly #links = new Map<Entity, Link[]>();

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  played({ parent, room, player, command, ending }: Position): void {
    if (!parent || parent.room === room || parent.player !== player || parent.choices || ending) return;
    const links = this.#linksFrom(parent.room);
    const alike = links.filter(({ to }) => to === room);
    if (alike.length < MOST_LINKS && !alike.some((link) => link.command === command))
      links.push({ from: parent.room, command, to: room });
  }

  failed(): void {}

  commandsFrom(room: Entity): string[] {
    return this.#linksFrom(room).map(({ command }) => command);
  }

  /** Ends in the room, or else where the way was first barred. A way that fails or kills is not taken. */
  async walk(start: Position, goal: Entity): Promise<Position> {
    const barred = new Set<Link>();
    let position = start;
    let firstBar: Position | undefined;
    while (position.room !== goal && barred.size < MOST_SETBACKS && !position.choices) {
      const path = this.#path(position.room, goal, barred);
      if (!path) break;
      for (const link of path) {
        const next = await this.#driver.play(position, link.command);
        if (next?.ending === 'win') return next;
        if (next && !next.ending && (next.room !== position.room || next.choices)) position = next;
        if (position.choices) return position;
        if (position.room === link.to) continue;
        barred.add(link);
        firstBar ??= position;
        break;
      }
    }
    return position.room === goal ? position : (firstBar ?? position);
  }

  #linksFrom(from: Entity): Link[] {
    let links = this.#links.get(from);
    if (!links) {
      links = [...from.exits].flatMap(([command, { to }]) => (to ? { from, command, to } : []));
      this.#links.set(from, links);
    }
    return links;
  }

  #path(start: Entity, goal: Entity, barred: ReadonlySet<Link>): Link[] | undefined {
    const reached = new Map<Entity, Link | undefined>([[start, undefined]]);
    for (const room of reached.keys()) {
      if (room === goal) {
        const path: Link[] = [];
        for (let link = reached.get(room); link; link = reached.get(link.from)) path.push(link);
        return path.reverse();
      }
      for (const link of this.#linksFrom(room))
        if (!reached.has(link.to) && !barred.has(link)) reached.set(link.to, link);
    }
    return undefined;
  }
}
