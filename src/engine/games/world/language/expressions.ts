import { Environment, ParseError, type ParseResult } from '@marcbachmann/cel-js';
import { messageOf, Problem } from '../../../problem.ts';
import { hasEarned } from '../model/achievements.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import { scopeOf } from '../model/scope.ts';
import type { Expression } from '../model/story.ts';
import type { Value } from '../model/world.ts';
import { survey } from './expression-limits.ts';
import { Subject, typeOfValue } from './subject.ts';
import { AS_WORDS, registerWords } from './typed-text.ts';
import { TypeMistake, unknown, WritingMistake } from './writing-mistake.ts';

export interface Names {
  entities: ReadonlyMap<string, Entity>;
  variables: ReadonlyMap<string, Value>;
  /** The values that things can have, each with the empty one of its type. */
  values: ReadonlyMap<string, Value>;
  timers: ReadonlySet<string>;
  scenes: ReadonlySet<string>;
  achievements: ReadonlySet<string>;
  /** The story's own, with its kinds and regions. */
  traits: readonly string[];
}

export type Result = Value | readonly Entity[];

export interface Typed {
  type: string;
  evaluate: Expression<Result>;
}

/** Throws a `WritingMistake`. */
export type Compile = (source: string) => Typed;

const BUILT_IN = new Map<string, [type: string, read: Expression<Result>]>([
  ['actor', ['Thing', (scene) => scene.actor]],
  ['noun', ['Thing', (scene) => scene.noun]],
  ['second', ['Thing', (scene) => scene.second]],
  ['third', ['Thing', (scene) => scene.third]],
  ['this', ['Thing', (scene) => scene.owner]],
  ['player', ['Thing', (scene) => scene.world.player]],
  ['here', ['Thing', (scene) => scene.world.here]],
  ['nothing', ['Thing', () => NOTHING]],
  ['items', ['list<Thing>', (scene) => scene.items]],
  ['action', ['string', (scene) => scene.action]],
  ['direction', ['string', (scene) => scene.direction ?? '']],
  ['text', ['string', (scene) => scene.text]],
  ['number', ['int', (scene) => scene.number]],
  ['turns', ['int', (scene) => scene.world.turns]],
  ['score', ['int', (scene) => scene.world.score]],
  ['max_score', ['int', (scene) => scene.world.story.maxScore]],
  ['darkness', ['bool', (scene) => !scopeOf(scene.world).lit]],
]);

export const RESERVED_NAMES: readonly string[] = [...BUILT_IN.keys(), 'anything'];

/** Joining or searching text costs by its length. */
const CHARACTERS_A_UNIT = 1000;
const LIMITS = { maxAstNodes: 300, maxDepth: 40, maxListElements: 100, maxMapEntries: 50, maxCallArguments: 4 };

/** Compiles one story's CEL expressions, checking their names and types against that story. */
export class Expressions {
  readonly #names: Names;
  readonly #environment = new Environment({ limits: LIMITS });
  readonly #thing: ReturnType<typeof Subject.withFields>;
  /** Story names that CEL keeps for itself, such as `map`. */
  readonly #shadowed = new Set<string>();
  /** CEL hands a function only its arguments, so the scene being evaluated waits here. */
  #scene!: Scene;

  constructor(names: Names) {
    this.#names = names;
    this.#thing = Subject.withFields(names.traits, names.values);
    const { entityOf } = Subject;
    this.#environment
      .registerType('Thing', this.#thing)
      .registerOperator('Thing == Thing', (one: Subject, other: Subject) => one.id === other.id)
      .registerFunction('Thing.holds(Thing): bool', (holder: Subject, thing: Subject) =>
        this.#scene.world.encloses(entityOf(holder), entityOf(thing)),
      )
      .registerFunction('thing(string): Thing', (id: string) => this.#toCel(names.entities.get(id) ?? NOTHING))
      .registerFunction('running(string): bool', (timer: string) => this.#scene.world.timers.has(timer))
      .registerFunction('left(string): int', (timer: string) => {
        const { timers, turns } = this.#scene.world;
        return BigInt((timers.get(timer) ?? turns) - turns);
      })
      .registerFunction('during(string): bool', (scene: string) => this.#scene.world.isDuring(scene))
      .registerFunction('over(string): bool', (scene: string) => this.#scene.world.scenes.get(scene)?.isOver ?? false)
      .registerFunction('since(string): int', (scene: string) => {
        const { scenes, turns } = this.#scene.world;
        return BigInt(Math.max(0, turns - (scenes.get(scene)?.began ?? turns)));
      })
      .registerFunction('earned(string): bool', (id: string) => hasEarned(this.#scene.world, id))
      .registerFunction('random(int, int): int', (low: bigint, high: bigint) => {
        if (high < low) throw new Error('random() needs the lower number first');
        return low + BigInt(this.#scene.roll?.(Number(high - low) + 1) ?? 0);
      });
    registerWords(this.#environment);
    for (const [name, [type]] of BUILT_IN) this.#environment.registerVariable(name, type);
    for (const [name, value] of names.variables) this.#declare(name, typeOfValue(value));
    for (const id of names.entities.keys()) this.#declare(id, 'Thing');
  }

  /** Throws a `WritingMistake`. `dice` allows `random()`, which only what happens in a turn may use. */
  compile(source: string, dice: boolean): Typed {
    const parsed = this.#parse(source);
    const { cost, calls, names, comparisons } = survey(parsed.ast);
    for (const { name, literal } of calls) this.#checkCall(name, literal, dice);
    const shadowed = names.find((name) => this.#shadowed.has(name));
    if (shadowed) {
      const fix = this.#names.entities.has(shadowed) ? `Write thing('${shadowed}').` : 'Rename the variable.';
      throw new WritingMistake(`“${shadowed}” is one of CEL’s own words. ${fix}`, shadowed);
    }
    const { type, error } = parsed.check();
    if (error || !type) throw this.#explain(source, error);
    const program = this.#comparingWords(source, comparisons) ?? parsed;
    const used = [...new Set(names)];
    const texts = used.filter((name) => name === 'text' || typeof this.#names.variables.get(name) === 'string');
    const evaluate = (scene: Scene): Result => {
      const longest = Math.max(0, ...texts.map((name) => String(this.#lookUp(name, scene)).length));
      scene.world.effort.spend(cost * (1 + Math.floor(longest / CHARACTERS_A_UNIT)));
      // Working out a thing's name may bring us back here.
      const outer = this.#scene;
      this.#scene = scene;
      try {
        return fromCel(program(new Map(used.map((name) => [name, this.#toCel(this.#lookUp(name, scene))]))));
      } catch (cause) {
        if (cause instanceof Problem) throw cause;
        throw new Problem(`The story could not work out “${source}”: ${messageOf(cause).split('\n')[0]}`);
      } finally {
        this.#scene = outer;
      }
    };
    return { type, evaluate };
  }

  /** Nothing, if `text` is nowhere compared with other text. */
  #comparingWords(source: string, places: readonly number[]): ParseResult | undefined {
    if (places.length === 0) return undefined;
    const rewritten = source.replace(/text/g, (word, at) => (places.includes(at) ? AS_WORDS : word));
    const parsed = this.#parse(rewritten);
    return parsed.check().valid ? parsed : undefined;
  }

  #declare(name: string, type: string): void {
    try {
      this.#environment.registerVariable(name, type);
    } catch {
      if (!BUILT_IN.has(name)) this.#shadowed.add(name);
    }
  }

  #parse(source: string): ParseResult {
    try {
      return this.#environment.parse(source);
    } catch (error) {
      // The parser counts no depth for a run of ! or -, and so may run out of stack.
      if (!(error instanceof ParseError) || error.code === 'limit_exceeded') {
        throw new WritingMistake(`“${source}” is too long or nested too deeply. Split it into smaller conditions.`);
      }
      const habit = HABITS.find(([pattern]) => pattern.test(source));
      throw new WritingMistake(`“${source}” cannot be read. ${habit?.[1] ?? `${error.summary}.`}`, source);
    }
  }

  #checkCall(name: string, literal: unknown, dice: boolean): void {
    if (name === 'random' && !dice) {
      throw new WritingMistake('random() can be used only in a step’s “say” or “set”. Try “chance”.', name);
    }
    if (typeof literal !== 'string') return;
    const { entities, timers, scenes, achievements } = this.#names;
    if (name === 'thing' && !entities.has(literal)) throw unknown('room or thing', literal, entities.keys());
    if ((name === 'running' || name === 'left') && !timers.has(literal)) throw unknown('timer', literal, timers);
    if (['during', 'over', 'since'].includes(name) && !scenes.has(literal)) throw unknown('scene', literal, scenes);
    if (name === 'earned' && !achievements.has(literal)) throw unknown('achievement', literal, achievements);
  }

  #explain(source: string, error: ReturnType<ParseResult['check']>['error']): WritingMistake {
    const culprit = source.slice(error?.range?.start, error?.range?.end);
    const { entities, variables } = this.#names;
    if (error?.code === 'no_such_key')
      return unknown('trait, value or field', culprit, Object.keys(this.#thing.fields));
    if (error?.code !== 'unknown_variable')
      return new TypeMistake(`In “${source}”: ${inPlainWords(error?.summary ?? '')}.`, source, culprit);
    const hyphenated = source.match(/\w+(?:-\w+)*/g)?.find((id) => id.includes('-') && entities.has(id));
    if (hyphenated) return new WritingMistake(`A hyphen means “minus” here. Write thing('${hyphenated}').`, hyphenated);
    return unknown('room, thing or variable', culprit, [...variables.keys(), ...entities.keys(), ...BUILT_IN.keys()]);
  }

  #lookUp(name: string, scene: Scene): Result {
    return BUILT_IN.get(name)?.[1](scene) ?? scene.world.variable(name) ?? this.#names.entities.get(name) ?? NOTHING;
  }

  #toCel(value: Result): unknown {
    if (typeof value === 'number') return BigInt(value);
    if (typeof value !== 'object') return value;
    return 'id' in value ? new this.#thing.ctor(this.#scene.world, value) : value.map((item) => this.#toCel(item));
  }
}

/** What people write who know English, or another language, better than CEL. */
const HABITS: [RegExp, string][] = [
  [/\sand\s/, 'Write && for “and”.'],
  [/\sor\s/, 'Write || for “or”.'],
  [/(^|[\s(])not\s/, 'Write ! for “not”, and put the condition in quotes.'],
  [/\sis\s/, 'Write lamp.on for “lamp is on”, and == to compare.'],
  [/[^=!<>]=[^=]/, 'Write == to compare.'],
  [/[“”‘’]/, 'Use straight quotes in a condition.'],
];

const TYPES: Record<string, string> = {
  int: 'a whole number',
  double: 'a fraction',
  string: 'text',
  bool: 'true or false',
  Thing: 'a thing',
};

function inPlainWords(summary: string): string {
  const [, left = '', operator, right = ''] = /^no such overload: (\w+) (\S+) (\w+)$/.exec(summary) ?? [];
  return TYPES[left] && TYPES[right]
    ? `${operator} cannot be used between ${TYPES[left]} and ${TYPES[right]}`
    : summary;
}

function fromCel(value: unknown): Result {
  if (value instanceof Subject) return Subject.entityOf(value);
  if (Array.isArray(value)) return value.map(Subject.entityOf);
  if (typeof value !== 'bigint') return value as Value;
  if (!Number.isSafeInteger(Number(value))) throw new Error('the number is too large');
  return Number(value);
}
