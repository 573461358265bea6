import type { Entity } from '../model/entity.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Ending } from '../model/world.ts';
import { type Change, changesBetween, type Fact } from './facts.ts';

/** A moment of play, with the way that it was reached. It never changes. */
export interface Position {
  state: Uint8Array;
  facts: readonly Fact[];
  key: number;
  room: Entity;
  player: Entity;
  ending: Ending['outcome'] | undefined;
  /** At a menu, the line that picks each choice. */
  choices: readonly string[] | undefined;
  parent: Position | undefined;
  /** What was typed at the parent. */
  command: string;
  /** The steps of rules that it ran. */
  rules: readonly Excerpt[];
  /** A rule's chance did not come up, so the same command may do more next time. */
  wasUnlucky: boolean;
  depth: number;
}

/** The positions after `start`, up to and including `end`. By default, all but the opening. */
export function trailTo(end: Position, start?: Position): Position[] {
  const trail: Position[] = [];
  for (let position = end; position.parent && position !== start; position = position.parent) trail.push(position);
  return trail.reverse();
}

export function commandsTo(end: Position): string[] {
  return trailTo(end).map(({ command }) => command);
}

export interface Deed {
  changes: Change[];
  rules: Excerpt[];
}

/** What the move to a position did, less what happens anyway. `idle` is where waiting instead would have led. */
export function deedOf(position: Position, idle: Position | undefined): Deed {
  const changes = changesBetween(position.parent?.facts ?? [], position.facts);
  if (!idle) return { changes, rules: [...position.rules] };
  const unlike = new Set(changesBetween(idle.facts, position.facts).map(({ subject }) => subject));
  return {
    changes: changes.filter(({ subject }) => unlike.has(subject)),
    rules: position.rules.filter((rule) => !idle.rules.includes(rule)),
  };
}

export function menuOf({ facts }: Position): Fact | undefined {
  return facts.find(({ subject }) => subject.field === 'menu');
}

/** The turns until the last of the running timers goes off, or the last count of turns stops mattering. */
export function longestCountdown({ facts }: Position): number {
  return Math.max(0, ...facts.flatMap(({ subject, value }) => (subject.field === 'countdown' ? Number(value) : [])));
}
