/** Plays one game from any position that it has been in. Nothing else in the playtester touches the game. */
import { choiceMeant } from '../../../choices.ts';
import type { Host, Input, Outcome } from '../../../game.ts';
import type { ActionTask } from '../../../offers/task.ts';
import { Problem } from '../../../problem.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Story } from '../model/story.ts';
import type { WorldView } from '../model/world.ts';
import { WorldGame } from '../world-game.ts';
import type { Budget } from './budget.ts';
import { type Facts, keyOf } from './facts.ts';
import { runsByItself } from './places.ts';
import type { Position } from './position.ts';

export interface Offer {
  command: string;
  action: string;
  /** The ids of the things that it names. */
  things: string[];
}

export interface Offers {
  offers: Offer[];
  /** Commands that the story anticipates, but that change nothing here or that break its rules. */
  idle: string[];
}

export interface Reached {
  excerpt: Excerpt;
  printed: string | undefined;
}

export interface Failure {
  from: Position;
  command: string;
  message: string;
  /** The last step of a rule that began. */
  rule: Excerpt | undefined;
}

/** Is told of every move, whatever it was played for. */
export interface Onlooker {
  played(position: Position, reached: readonly Reached[]): void;
  failed(failure: Failure, reached: readonly Reached[]): void;
}

export interface Reply {
  outcome: Outcome;
  position: Position;
}

const NEVER_ABORTED = new AbortController().signal;
const MOST_PAUSES = 1000;

export class Driver {
  readonly story: Story;
  readonly budget: Budget;
  readonly onlookers: Onlooker[] = [];
  /** Answers UNDO and the like. */
  request: Host['request'] = async () => ({ ok: false, message: '' });
  /** The rooms in which the commands on offer could not all be listed. */
  readonly unlisted = new Set<string>();
  /** What the latest move reached, or how it failed. */
  reached: readonly Reached[] = [];
  failure: Failure | undefined;
  readonly #game: WorldGame;
  readonly #facts: Facts;
  readonly #host: Host;
  readonly #idle = new WeakMap<Position, Position | undefined>();
  #current: Position | undefined;

  constructor(story: Story, seed: number, facts: Facts, budget: Budget) {
    this.story = story;
    this.budget = budget;
    this.#game = new WorldGame(story, seed);
    this.#facts = facts;
    const ignore = (): void => {};
    this.#host = {
      print: ignore,
      draft: ignore,
      bleep: ignore,
      report: ignore,
      attach: ignore,
      clock: () => undefined,
      request: (what) => this.request(what),
      files: {
        list: async () => [],
        read: async () => undefined,
        write: async () => {},
        append: async () => {},
        remove: async () => {},
      },
    };
  }

  /** Throws a `Problem` if the story's opening fails. */
  async start(): Promise<Position> {
    const { position } = await this.#record(undefined, '', async () => {
      await this.#game.start(this.#host);
      return { type: 'turn' };
    });
    for (const onlooker of this.onlookers) onlooker.played(position, this.reached);
    return position;
  }

  /** The world at a position. It is good until the next call on the driver. */
  async worldAt(position: Position): Promise<WorldView> {
    if (this.#current !== position) await this.#game.restore(position.state);
    this.#current = position;
    this.#game.world.effort.renew();
    return this.#game.world;
  }

  /** Plays a whole line. Gives nothing if it was not understood, or if a rule failed. */
  async play(from: Position, command: string): Promise<Position | undefined> {
    const reply = await this.send(from, { type: 'line', text: command }, true);
    return reply && reply.outcome.type !== 'refused' ? reply.position : undefined;
  }

  /** Where letting a turn pass leads. At a menu, nowhere. */
  async wait(from: Position): Promise<Position | undefined> {
    if (from.choices || from.ending) return undefined;
    if (!this.#idle.has(from)) this.#idle.set(from, await this.play(from, 'wait'));
    return this.#idle.get(from);
  }

  /** Plays an input and, if `isWhole`, all that it leads on to. Gives nothing if a rule failed. */
  async send(from: Position, input: Input, isWhole: boolean): Promise<Reply | undefined> {
    await this.budget.spend(1);
    await this.worldAt(from);
    const command = input.type === 'line' ? input.text : '';
    try {
      const reply = await this.#record(from, command, () => this.#submit(input, isWhole));
      for (const onlooker of this.onlookers) onlooker.played(reply.position, this.reached);
      return reply;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const rule = this.reached.findLast(({ excerpt }) => excerpt.sort === 'rule')?.excerpt;
      this.failure = { from, command, message: error.message, rule };
      for (const onlooker of this.onlookers) onlooker.failed(this.failure, this.reached);
      return undefined;
    }
  }

  async offersAt(position: Position): Promise<Offers> {
    const found: Offers = { offers: [], idle: [] };
    if (position.ending) return found;
    if (position.choices)
      return { offers: position.choices.map((command) => ({ command, action: 'choose', things: [] })), idle: [] };
    await this.worldAt(position);
    for (const level of ['all', 'basic'] as const) {
      try {
        const request = { level, recentText: [], turnsHere: 1, passages: [], explain: level === 'all' };
        for (const { tasks, withheld = [] } of this.#game.discover(request)) {
          const offers = tasks.flatMap(offersOf);
          found.offers.push(...offers);
          found.idle.push(...withheld.map(({ command }) => command));
          await this.budget.spend(offers.length + withheld.length);
        }
        break;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        this.unlisted.add(position.room.id);
      }
    }
    return found;
  }

  async #submit(input: Input, isWhole: boolean): Promise<Outcome> {
    const play: (input: Input, host: Host, signal: AbortSignal) => Promise<Outcome> = this.#game.play.bind(this.#game);
    let outcome = await play(input, this.#host, NEVER_ABORTED);
    let { type } = outcome;
    while (isWhole && outcome.next) {
      await this.budget.spend(1);
      outcome = await play(outcome.next, this.#host, NEVER_ABORTED);
      if (outcome.type === 'turn') type = 'turn';
    }
    return { ...outcome, type };
  }

  async #record(parent: Position | undefined, command: string, work: () => Promise<Outcome>): Promise<Reply> {
    const game = this.#game;
    const { world } = game;
    const reached: Reached[] = [];
    this.reached = reached;
    this.failure = undefined;
    this.#current = undefined;
    let wasUnlucky = false;
    world.witness = {
      reached: (excerpt, printed) => reached.push({ excerpt, printed }),
      passedOver({ path }, why): void {
        wasUnlucky ||= why === 'chance' && !runsByItself(path);
      },
    };
    try {
      let outcome = await work();
      let { prompt } = game.view();
      for (let pauses = 0; prompt.type === 'key' && pauses < MOST_PAUSES; pauses++) {
        const { next } = await this.#submit({ type: 'key', key: 'enter' }, false);
        if (next && !outcome.next) outcome = { ...outcome, next };
        ({ prompt } = game.view());
      }
      const labels = prompt.type === 'choice' ? prompt.choices : undefined;
      const facts = this.#facts.of(world);
      this.#current = {
        state: game.capture(),
        facts,
        key: keyOf(facts),
        room: world.here,
        player: world.player,
        ending: world.ending?.outcome,
        choices: labels?.map(lineForChoice),
        parent,
        command,
        rules: reached.flatMap(({ excerpt }) => (excerpt.sort === 'rule' ? excerpt : [])),
        wasUnlucky,
        depth: parent ? parent.depth + 1 : 0,
      };
      return { outcome, position: this.#current };
    } finally {
      world.witness = undefined;
    }
  }
}

/** Its label, unless that would be read as another choice, a player command or a note. */
function lineForChoice(label: string, index: number, labels: readonly string[]): string {
  return choiceMeant(label, labels) === index && !/^\s*[/*]|\n/.test(label) ? label : String(index + 1);
}

function offersOf({ action, own }: ActionTask): Offer[] {
  return (own?.combinations ?? [{ targets: {} }]).map(({ targets }) => {
    const named = Object.entries(targets).flatMap(([slot, target]) =>
      typeof target === 'object' ? { slot, id: target.id, typed: target.typed ?? target.label } : [],
    );
    const command = named.reduce((text, { slot, typed }) => text.replace(`{${slot}}`, () => typed), action.template);
    return { command, action: action.id, things: named.map(({ id }) => id) };
  });
}
