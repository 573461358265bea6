import { mark } from '../language/markup.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { SLOTS } from '../model/scene.ts';
import type { Effect, Heading, Menu, Question, Response, Rule, Rules, Step, WholeCommand } from '../model/story.ts';
import { changesOf } from './changes.ts';
import type { Draft } from './draft.ts';
import { readHeading } from './headings.ts';
import { each, entries, type Path } from './paths.ts';
import type { RulesData } from './schema.ts';
import type { ResponseData, StepData } from './schema-parts.ts';
import type { Verbs } from './verbs.ts';

/** Compiles rules and responses, and gathers what the whole story needs to know of them. */
export class Rulebook {
  readonly questions = new Map<string, Question>();
  readonly menus = new Map<string, Menu>();
  /** Where rules put the player, or something that the player could be in. */
  readonly destinations = new Set<Entity>();
  points = 0;
  readonly #draft: Draft;
  readonly #verbs: Verbs;
  readonly #routines: ReadonlySet<string>;

  constructor(draft: Draft, verbs: Verbs, routines: ReadonlySet<string>) {
    this.#draft = draft;
    this.#verbs = verbs;
    this.#routines = routines;
  }

  rules(data: RulesData, path: Path, owner: Entity): Rules {
    const book = (name: keyof Rules): Rule[] => this.book(data[name], [...path, name], owner, isThing(owner));
    return { before: book('before'), instead: book('instead'), after: book('after') };
  }

  book(data: RulesData['before'], path: Path, owner: Entity, isOnThing: boolean): Rule[] {
    return entries(data, path).map(([commands, response, at]) => ({
      headings: commands.split(',').flatMap((command) => this.readings(command, at, isOnThing, 'key')),
      response: this.response(response, at, owner),
    }));
  }

  /** The likeliest first. */
  readings(command: string, path: Path, isOnThing: boolean, at: 'key' | 'value'): Heading[] {
    return this.#draft.checking(path, () => readHeading(command, isOnThing, this.#verbs, this.#draft), at) ?? [];
  }

  response(data: ResponseData | undefined, path: Path, owner: Entity): Response {
    const steps = each(data, path);
    const always = steps.findIndex(([step]) => alwaysApplies(step));
    const [, unused] = (always >= 0 && steps[always + 1]) || [];
    if (unused) {
      const message =
        'This is never used, because the item before it always applies. To do both, list them under “steps”.';
      this.#draft.source.complain(unused, message, {}, 'warning');
    }
    return steps.map(([step, at]) => this.#step(typeof step === 'string' ? { say: step } : step, at, owner));
  }

  #step(data: StepData, path: Path, owner: Entity): Step {
    return {
      id: path.join('.'),
      excerpt: this.#draft.excerpt('rule', path, data.say ?? ''),
      condition: this.#draft.condition(data.if, [...path, 'if']),
      once: data.once ?? false,
      chance: data.chance,
      effects: [...this.#effects(data, path, owner)],
    };
  }

  /** In the order in which they happen, however they were written. */
  *#effects(data: StepData, path: Path, owner: Entity): Generator<Effect> {
    const draft = this.#draft;
    const id = path.join('.');
    const at = (key: keyof StepData): Path => [...path, key];
    const known = (what: string, key: 'award' | 'start' | 'stop' | 'run', names: ReadonlySet<string>): string[] =>
      each(data[key], at(key)).flatMap(([name, item]) => (draft.isOneOf(what, name, names, item) ? name : []));

    if (data.clear) yield { type: 'say', prose: () => mark('clear') };
    if (data.say !== undefined) yield { type: 'say', prose: draft.text(data.say, at('say'), true) };
    if (data.pause) yield { type: 'say', prose: () => mark('pause') };
    yield* changesOf(data, path, draft, this.destinations);
    if (data.score !== undefined) yield { type: 'score', id: `${id}.score`, points: data.score };
    const scorers = path[0] === 'kinds' ? (draft.cast.kinds.get(owner.id)?.members.length ?? 0) : 1;
    this.points += scorers * Math.max(0, data.score ?? 0);
    for (const achievement of known('achievement', 'award', draft.names.achievements))
      yield { type: 'award', achievement };
    for (const type of ['start', 'stop'] as const)
      for (const timer of known('timer', type, draft.names.timers)) yield { type, timer };
    if (data.leave) yield { type: 'leave' };
    for (const routine of known('routine', 'run', this.#routines)) yield { type: 'run', routine };
    const command = data.try === undefined ? undefined : this.#command(data.try, at('try'), owner);
    if (command) yield { type: 'try', command };
    for (const type of ['steps', 'random'] as const) {
      const responses = data[type]?.map((response, index) => this.response(response, [...at(type), index], owner));
      if (responses) yield { type, responses };
    }
    this.#warnOfStepsThatDoNotWait(data.steps ?? [], at('steps'));
    if (data.ask) {
      const [yes = [], no = []] = (['yes', 'no'] as const).map((word) =>
        this.response(data.ask?.[word], [...at('ask'), word], owner),
      );
      this.questions.set(id, { owner, yes, no });
      yield { type: 'ask', question: id };
    }
    if (this.#addMenu(data, path, owner)) yield { type: 'choose', menu: id };
    if (data.refuse !== undefined) yield { type: 'refuse', prose: draft.text(data.refuse, at('refuse'), true) };
    for (const outcome of ['win', 'lose', 'end'] as const) {
      const headline = data[outcome];
      if (headline !== undefined) yield { type: 'end', outcome, prose: draft.text(headline, at(outcome)) };
    }
  }

  #addMenu(data: StepData, path: Path, owner: Entity): boolean {
    const { source } = this.#draft;
    const at = [...path, 'choose'];
    if (!data.choose) {
      for (const key of ['repeat', 'afterwards'] as const) {
        if (data[key] !== undefined)
          source.complain([...path, key], `“${key}” goes beside a “choose”, at the same depth.`, { key: true });
      }
      return false;
    }
    const written = entries(data.choose, at);
    if (written.length === 0) source.complain(at, 'A menu needs options, each a label with its response.');
    if (
      data.repeat &&
      written.some(([, response]) => each(response, at).some(([step]) => alwaysApplies(step))) &&
      !mayLeave(written.map(([, response]) => response))
    ) {
      const message = 'This menu comes back for ever. Give one of its options “leave: true”.';
      source.complain([...path, 'repeat'], message, { key: true }, 'warning');
    }
    // JavaScript lists keys such as `1984` first.
    const order = written.some(([label]) => /^\d+$/.test(label)) ? source.keysAt(at) : [];
    const options = written
      .sort(([one], [other]) => order.indexOf(one) - order.indexOf(other))
      .map(([label, response, option]) => ({
        label: this.#draft.text(label, option, false, 'key'),
        response: this.response(response, option, owner),
      }));
    const afterwards = this.response(data.afterwards, [...path, 'afterwards'], owner);
    this.menus.set(path.join('.'), { options, repeats: data.repeat ?? false, afterwards });
    return true;
  }

  #warnOfStepsThatDoNotWait(steps: readonly ResponseData[], path: Path): void {
    const menu = steps.findIndex((step) => typeof step === 'object' && 'choose' in step && step.if === undefined);
    if (menu < 0 || menu === steps.length - 1) return;
    const message = 'This happens before the player has chosen. To make it wait, put it under the menu’s “afterwards”.';
    this.#draft.source.complain([...path, menu + 1], message, {}, 'warning');
  }

  #command(source: string, path: Path, owner: Entity): WholeCommand | undefined {
    const [command] = this.readings(source, path, isThing(owner), 'value');
    if (!command) return undefined;
    const action = this.#verbs.actions.get(command.action ?? '');
    if (action && (command.noun || !action.noun) && isWhole(command)) return command;
    this.#draft.source.complain(path, `“try” needs a whole command, and “${source}” leaves something open.`);
    return undefined;
  }
}

function alwaysApplies(step: string | StepData): boolean {
  return typeof step === 'string' || (step.if ?? step.once ?? step.chance) === undefined;
}

/** What `run` and `try` lead to is not followed, and may. */
function mayLeave(data: unknown): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return Object.entries(data).some(([key, value]) => /^(leave|win|lose|end|run|try)$/.test(key) || mayLeave(value));
}

function isWhole(heading: Heading): heading is WholeCommand {
  return SLOTS.map((slot) => heading[slot]).every(
    (wanted) => wanted !== 'anything' && !(typeof wanted === 'object' && 'any' in wanted),
  );
}

function isThing(owner: Entity): boolean {
  return !owner.isRoom && owner !== NOTHING;
}
