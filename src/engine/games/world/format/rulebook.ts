import { typeOfValue } from '../language/expressions.ts';
import { WritingMistake } from '../language/writing-mistake.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import type { Effect, Expression, Heading, Question, Reference, Response, Rule, Rules, Step } from '../model/story.ts';
import type { Value } from '../model/world.ts';
import type { Draft } from './draft.ts';
import { readHeading, readReference } from './headings.ts';
import { each, entries, type Path } from './paths.ts';
import type { RulesData } from './schema.ts';
import type { ResponseData, StepData } from './schema-parts.ts';
import type { Verbs } from './verbs.ts';

const OPPOSITES = new Map(Object.entries({ closed: 'open', unlocked: 'locked', off: 'on' }));

/** Compiles rules and responses, and gathers what the whole story needs to know of them. */
export class Rulebook {
  readonly questions = new Map<string, Question>();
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
      headings: commands.split(',').flatMap((command) => this.heading(command, at, isOnThing, 'key') ?? []),
      response: this.response(response, at, owner),
    }));
  }

  heading(command: string, path: Path, isOnThing: boolean, at: 'key' | 'value'): Heading | undefined {
    return this.#draft.checking(path, () => readHeading(command, isOnThing, this.#verbs, this.#draft), at);
  }

  response(data: ResponseData | undefined, path: Path, owner: Entity): Response {
    const steps = each(data, path);
    const always = steps.findIndex(
      ([step]) => typeof step === 'string' || (step.if ?? step.once ?? step.chance) === undefined,
    );
    const [, unused] = (always >= 0 && steps[always + 1]) || [];
    if (unused) {
      const message =
        'This is never used, because the item before it always applies. To do both, list them under “steps”.';
      this.#draft.source.complain(unused, message, {}, 'warning');
    }
    return steps.map(([step, at]) => this.#step(typeof step === 'string' ? { say: step } : step, at, owner));
  }

  #step(data: StepData, path: Path, owner: Entity): Step {
    const draft = this.#draft;
    const id = path.join('.');
    const at = (key: keyof StepData): Path => [...path, key];
    const effects: Effect[] = [];
    if (data.say !== undefined) effects.push({ type: 'say', prose: draft.text(data.say, at('say'), true) });
    for (const effect of this.#changes(data, path)) effects.push(effect);
    if (data.score !== undefined) effects.push({ type: 'score', id: `${id}.score`, points: data.score });
    this.points += Math.max(0, data.score ?? 0);
    for (const type of ['start', 'stop'] as const) {
      for (const [timer, item] of each(data[type], at(type))) {
        if (draft.isOneOf('timer', timer, draft.names.timers, item)) effects.push({ type, timer });
      }
    }
    for (const [routine, item] of each(data.run, at('run'))) {
      if (draft.isOneOf('routine', routine, this.#routines, item)) effects.push({ type: 'run', routine });
    }
    const command = data.try === undefined ? undefined : this.#command(data.try, at('try'), owner);
    if (command) effects.push({ type: 'try', command });
    for (const type of ['steps', 'random'] as const) {
      const responses = data[type]?.map((response, index) => this.response(response, [...at(type), index], owner));
      if (responses) effects.push({ type, responses });
    }
    if (data.ask) {
      const [yes = [], no = []] = (['yes', 'no'] as const).map((word) =>
        this.response(data.ask?.[word], [...at('ask'), word], owner),
      );
      this.questions.set(id, { owner, yes, no });
      effects.push({ type: 'ask', question: id });
    }
    if (data.refuse !== undefined) effects.push({ type: 'refuse', prose: draft.text(data.refuse, at('refuse'), true) });
    for (const outcome of ['win', 'lose', 'end'] as const) {
      const headline = data[outcome];
      if (headline !== undefined) effects.push({ type: 'end', outcome, prose: draft.text(headline, at(outcome)) });
    }
    return {
      id,
      excerpt: draft.excerpt('rule', path, data.say ?? ''),
      condition: draft.condition(data.if, at('if')),
      once: data.once ?? false,
      chance: data.chance,
      effects,
    };
  }

  *#changes(data: StepData, path: Path): Generator<Effect> {
    for (const [variable, source, at] of entries(data.set, [...path, 'set'])) {
      const value = this.#value(variable, source, at);
      if (value) yield { type: 'set', variable, value };
    }
    for (const [id, place, at] of entries(data.move, [...path, 'move'])) {
      const [thing, to] = [this.#movable(id, at, 'key'), this.#reference(place, at, 'value')];
      const mayCarryPlayer = typeof thing === 'string' || thing?.id === 'player' || thing?.traits.has('enterable');
      if (mayCarryPlayer && typeof to === 'object') this.destinations.add(to);
      if (thing && to) yield { type: 'move', thing, to };
    }
    for (const [id, at] of each(data.remove, [...path, 'remove'])) {
      const thing = this.#movable(id, at, 'value');
      if (thing) yield { type: 'move', thing, to: NOTHING };
    }
    for (const [id, traits, at] of entries(data.make, [...path, 'make'])) {
      const thing = this.#reference(id, at, 'key');
      for (const [word, item] of each(traits, at)) {
        const trait = OPPOSITES.get(word) ?? word.replace(/^not\s+/, '');
        if (this.#draft.trait(trait, item) && thing) yield { type: 'make', thing, trait, value: trait === word };
      }
    }
  }

  #value(variable: string, source: string, path: Path): Expression<Value> | undefined {
    const draft = this.#draft;
    const initial = draft.names.variables.get(variable);
    if (initial === undefined) {
      draft.isOneOf('variable', variable, draft.names.variables.keys(), path, 'key');
      return undefined;
    }
    const wanted = typeOfValue(initial);
    return draft.checking(path, () => {
      if (wanted === 'string' && /^[\w ]+$/.test(source) && source !== 'text' && !draft.names.variables.has(source)) {
        throw new WritingMistake(`A new value is an expression, so text needs quotes of its own: "'${source}'".`);
      }
      const { type, evaluate } = draft.expression(source, true);
      if (type !== wanted)
        throw new WritingMistake(`“${variable}” holds ${wanted} values, but “${source}” is ${type}.`);
      return evaluate as Expression<Value>;
    });
  }

  #command(source: string, path: Path, owner: Entity): Heading | undefined {
    const command = this.heading(source, path, isThing(owner), 'value');
    const action = this.#verbs.actions.get(command?.action ?? '');
    const isVague = !action || Object.values(command ?? {}).includes('anything') || (action.noun && !command?.noun);
    if (command && isVague)
      this.#draft.source.complain(path, `“try” needs a whole command, and “${source}” leaves something open.`);
    return command;
  }

  #reference(word: string, path: Path, at: 'key' | 'value'): Reference | undefined {
    return this.#draft.checking(path, () => readReference(word, this.#draft), at);
  }

  #movable(word: string, path: Path, at: 'key' | 'value'): Reference | undefined {
    const thing = this.#reference(word, path, at);
    if (typeof thing === 'object' && thing.isRoom)
      this.#draft.source.complain(path, `“${word}” is a room, and cannot be moved.`);
    return thing;
  }
}

function isThing(owner: Entity): boolean {
  return !owner.isRoom && owner !== NOTHING;
}
