/** Nouns that the story prints, and that cannot be examined where it prints them. */
import type { Finding } from '../../../playtest/protocol.ts';
import type { Excerpt } from '../model/excerpt.ts';
import { scopeOf } from '../model/scope.ts';
import { type Agenda, RANKS } from './agenda.ts';
import type { Driver, Onlooker, Reached } from './driver.ts';
import type { NounPhrase } from './nouns.ts';
import type { Places } from './places.ts';
import { commandsTo, type Position } from './position.ts';
import { shorten } from './shorten.ts';

/** Prose under these keys is not about what is in front of the player. */
const ELSEWHERE = new Set([
  'intro',
  'about',
  'blurb',
  'hints',
  'messages',
  'meta',
  'text',
  'topics',
  'greeting',
  'status',
  'name',
  'achievements',
  'choose',
]);
const SHORTENING = 300;
/** Tagging so much prose takes about as long as a move. */
const LETTERS_A_MOVE = 5;
/** Prose that prints a value would otherwise be new for ever. */
const MOST_WORDINGS = 6;

export class UnknownNouns implements Onlooker {
  readonly #driver: Driver;
  readonly #agenda: Agenda;
  readonly #places: Places;
  readonly #report: (finding: Finding) => void;
  /** The earliest position in which each wording was printed. */
  readonly #printings = new Map<Excerpt, Map<string, Position>>();
  readonly #told = new Set<string>();

  constructor(driver: Driver, agenda: Agenda, places: Places, report: (finding: Finding) => void) {
    this.#driver = driver;
    this.#agenda = agenda;
    this.#places = places;
    this.#report = report;
  }

  played(position: Position, reached: readonly Reached[]): void {
    if (position.ending || position.choices) return;
    for (const { excerpt, printed } of reached) {
      if (!printed) continue;
      const printings = this.#printings.get(excerpt) ?? new Map<string, Position>();
      const earlier = printings.get(printed);
      if (earlier ? earlier.depth <= position.depth : printings.size >= MOST_WORDINGS) continue;
      this.#printings.set(excerpt, printings.set(printed, position));
      // A branch of an {if} is read as part of the whole, which is reached after it.
      const whole = reached.findLast((other) => other.excerpt.path === excerpt.path)?.excerpt;
      if (earlier || whole !== excerpt || excerpt.path.some((part) => ELSEWHERE.has(String(part)))) continue;
      this.#agenda.addReading(RANKS.prose, 'prose', () =>
        this.#check(excerpt, printed, printings.get(printed) ?? position),
      );
    }
  }

  failed(): void {}

  async #check(excerpt: Excerpt, printed: string, position: Position): Promise<void> {
    const driver = this.#driver;
    const { concreteNouns, formsOf } = await import('./nouns.ts');
    await driver.budget.spend(Math.ceil(printed.length / LETTERS_A_MOVE));
    const { path } = excerpt;
    const isScene = (path[0] === 'rooms' && path[2] === 'description') || path.includes('appearance');
    for (const phrase of concreteNouns(printed)) {
      const { noun } = phrase;
      const id = `${noun} ${isScene ? position.room.id : ''}`;
      const world = await driver.worldAt(position);
      const namesakes = [noun, ...phrase.rivals].flatMap(formsOf).flatMap((form) => world.answeringTo(form));
      // A room's description says what is there. Other prose may well speak of what is elsewhere.
      if (this.#told.has(id) || namesakes.some(({ isRoom }) => isRoom || !isScene)) continue;
      // A rule tells of what happens, and only what it brings in with "a" is likely to be there afterwards.
      const isDescription = path.includes('description') || path.includes('scenery');
      if (!isScene && !isDescription && !phrase.isIntroduced) continue;
      if (!(await this.#isUnknown(position, phrase))) continue;

      const { parent, command } = position;
      const shorter =
        parent &&
        (await shorten(driver, parent, SHORTENING, async (before) => {
          const after = await driver.play(before, command);
          const isPrinted = driver.reached.some((each) => each.excerpt === excerpt && each.printed === printed);
          return after?.room === position.room && isPrinted && (await this.#isUnknown(after, phrase))
            ? after
            : undefined;
        }));
      const room = (await driver.worldAt(position)).nameOf(position.room);
      this.#told.add(id);
      this.#report({
        type: 'unknown-noun',
        message: `“${noun}” is mentioned in ${room}, and cannot be examined there.`,
        commands: [...commandsTo(shorter ?? position), `examine ${noun}`],
        ...this.#places.at(path, noun),
      });
    }
  }

  /** What a move tells of may have been there only before it. */
  async #isUnknown(position: Position, { noun, rivals }: NounPhrase): Promise<boolean> {
    if (position.ending || position.choices) return false;
    const { parent, room } = position;
    for (const each of parent?.room === room ? [parent, position] : [position]) {
      const world = await this.#driver.worldAt(each);
      const { lit, things } = scopeOf(world);
      const isThere = [noun, ...rivals].some((word) => world.answeringTo(word).some((thing) => things.has(thing)));
      if (isThere || (!lit && each === position)) return false;
    }
    const reply = await this.#driver.send(position, { type: 'line', text: `examine ${noun}` }, true);
    return reply?.outcome.type === 'refused';
  }
}
