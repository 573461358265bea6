import type { Entity } from '../model/entity.ts';
import type { Onlooker } from './driver.ts';
import type { Position } from './position.ts';

/** A command that changes who is played, or opens the menu that does, with the room in which it did. */
export interface Handover {
  command: string;
  room: Entity;
  /** Who was being played. */
  from: Entity;
}

const MOST_HANDOVERS = 3;

/** The ways that have been seen of coming to play each character. */
export class Handovers implements Onlooker {
  readonly #known = new Map<Entity, Handover[]>();

  played({ parent, player, command: last, ending }: Position): void {
    if (!parent || parent.player === player || ending) return;
    let [before, command] = [parent, last];
    while (before.choices && before.parent) [before, command] = [before.parent, before.command];
    const known = this.#known.get(player) ?? [];
    if (known.length < MOST_HANDOVERS && !known.some((handover) => handover.command === command))
      this.#known.set(player, [...known, { command, room: before.room, from: parent.player }]);
  }

  failed(): void {}

  /** Those that have led to the character, and then those that led away from them, which may work both ways. */
  to(character: Entity): Handover[] {
    const others = [...this.#known].flatMap(([other, known]) => (other === character ? [] : known));
    return [...(this.#known.get(character) ?? []), ...others.filter(({ from }) => from === character)];
  }
}
