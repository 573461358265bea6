/** What made a position a dead end, so that all the ways into one dead end are one finding. */
import type { Path } from '../format/paths.ts';
import { NOTHING } from '../model/entity.ts';
import type { Driver } from './driver.ts';
import { changesBetween, isPlot, nameOf } from './facts.ts';
import { type Places, runsByItself } from './places.ts';
import { type Deed, deedOf, type Position } from './position.ts';

export interface Cause {
  id: string;
  /** `time` is what would have happened whatever was typed. */
  sort: 'way' | 'deed' | 'time';
  /** What to look at in the story: a rule, an exit or a thing. */
  path: Path | undefined;
  /** What came of it, as a clause, if that is plain to say. */
  result: string | undefined;
}

/** The cause, supposing that the move to this position is to blame. */
export async function causeOf(driver: Driver, places: Places, position: Position): Promise<Cause> {
  const before = position.parent ?? position;
  const idle = await driver.wait(before);
  const isIdle = idle !== undefined && !changesBetween(idle.facts, position.facts).some(isPlot);
  if (isIdle && idle.room === position.room) {
    const { changes, rules } = deedOf(position, undefined);
    const rule = rules.findLast((each) => !before.rules.includes(each)) ?? rules.at(-1);
    const timer = rule?.path[0] === 'timers' ? `sets off the timer “${rule.path[1]}”` : undefined;
    const result = (await resultOf(driver, position, { changes, rules })) ?? timer;
    return { id: timeId(rule?.path), sort: 'time', path: rule?.path, result };
  }

  const deed = deedOf(position, idle);
  // A scene that the move begins or ends has rules too, but the move's own say more.
  const rule = deed.rules.findLast(({ path }) => !runsByItself(path)) ?? deed.rules.at(-1);
  if (before.room !== position.room && before.player === position.player) {
    const [direction] = [...before.room.exits].find(([, { to }]) => to === position.room) ?? [];
    const room = places.pathOf(before.room);
    const exit = room && direction ? [...room, 'exits', direction] : room;
    const world = await driver.worldAt(position);
    const [from, to] = [before.room, position.room].map((each) => world.nameOf(each));
    const id = `way ${before.room.id} ${position.room.id}`;
    return { id, sort: 'way', path: rule?.path ?? exit, result: `leads from ${from} to ${to}` };
  }

  const result = await resultOf(driver, position, deed);
  if (rule) {
    const { path } = rule;
    return { id: runsByItself(path) ? timeId(path) : `rule ${path.join('.')}`, sort: 'deed', path, result };
  }
  const plot = deed.changes.filter(isPlot);
  const change = plot.findLast(({ subject }) => subject.field === 'holders') ?? plot[0];
  const holder = change?.subject.field === 'holders' && driver.story.entities.get(change.to?.value ?? '');
  // Whatever is handed to someone who keeps it is lost in the same way.
  const isKept = holder && holder !== NOTHING && holder !== driver.story.player;
  const thing = isKept ? holder : driver.story.entities.get(change?.subject.id ?? '');
  const id = isKept ? `into ${holder.id}` : `change ${change ? nameOf(change.subject) : position.command}`;
  return { id, sort: 'deed', path: thing && places.pathOf(thing), result };
}

/** All that one timer or scene does is one cause. With no path, it is the count of turns. */
export function timeId(path?: Path): string {
  return `time ${path?.slice(0, 2).join('.') ?? ''}`;
}

async function resultOf(driver: Driver, position: Position, { changes }: Deed): Promise<string | undefined> {
  const world = await driver.worldAt(position);
  const gone = changes.flatMap(({ subject }) => {
    const thing = subject.field === 'holders' && driver.story.entities.get(subject.id);
    return thing && world.holderOf(thing) === NOTHING ? `“${world.nameOf(thing)}”` : [];
  });
  if (gone.length > 0) return `takes ${gone.slice(0, 3).join(' and ')} out of play`;
  const set = changes.find(({ subject }) => subject.field === 'variables');
  return set && `changes “${set.subject.id}”`;
}
