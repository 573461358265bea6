import { count } from '../../../text.ts';
import { Expressions, type Typed } from '../language/expressions.ts';
import { compileCondition, compileProse, firstThatApplies, type Setting } from '../language/template.ts';
import { type Remedy, TypeMistake, unknown, WritingMistake } from '../language/writing-mistake.ts';
import type { Directions } from '../model/directions.ts';
import { type Entity, TRAITS } from '../model/entity.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Condition, Prose } from '../model/story.ts';
import type { Cast } from './cast.ts';
import type { Declarations } from './declarations.ts';
import { each, type Path } from './paths.ts';
import { declaringFlag, type Rewording, remedyBy, rewordingsOfExpression, rewordingsOfProse } from './rewordings.ts';
import type { ProseData } from './schema-parts.ts';
import type { Source } from './source.ts';

const MOST_EXPRESSIONS = 200_000;
/** Each rewording is compiled, which in a great story with many mistakes would take long. */
const MOST_REWORDED = 20;

/** A story on its way from data to something playable. Each mistake is noted and passed over, so that all are found. */
export class Draft {
  readonly source: Source;
  readonly cast: Cast;
  readonly names: Declarations;
  readonly directions: Directions;
  readonly expressions: Expressions;
  readonly excerpts: Excerpt[] = [];
  /** Filled last, since a snippet may use any other. */
  readonly snippets = new Map<string, Prose | undefined>();
  varies = false;
  readonly #compiled = new Map<string, Typed>();
  readonly #blamed = new Set<string>();

  constructor(source: Source, cast: Cast, names: Declarations, directions: Directions) {
    this.source = source;
    this.cast = cast;
    this.names = names;
    this.directions = directions;
    this.expressions = new Expressions(names);
  }

  /** Turns a `WritingMistake` into a complaint at the path, or at its key. */
  checking<T>(path: Path, work: () => T, at: 'key' | 'value' = 'value'): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof WritingMistake)) throw error;
      const { message, near, within, remedy } = error;
      if (!(error instanceof TypeMistake && this.#blameDeclaration(error)))
        this.source.complain(path, message, { key: at === 'key', near, within, remedy });
      return undefined;
    }
  }

  /** Throws a `WritingMistake`. `dice` allows `random()`. */
  expression(source: string, dice: boolean): Typed {
    const key = `${dice} ${source}`;
    const known = this.#compiled.get(key);
    if (known) return known;
    if (this.#compiled.size >= MOST_EXPRESSIONS) {
      throw new WritingMistake(
        `A story can have at most ${count(MOST_EXPRESSIONS, 'different condition')} and values.`,
      );
    }
    const compiled = this.#rewording(
      source,
      (cel) => this.expressions.compile(cel, dice),
      (mistake) => {
        mistake.within = source;
        return rewordingsOfExpression(source, mistake);
      },
    );
    this.#compiled.set(key, compiled);
    return compiled;
  }

  condition(source: string | undefined, path: Path): Condition | undefined {
    if (source === undefined) return undefined;
    return this.checking(path, () => {
      try {
        return compileCondition(source, (cel) => this.expression(cel, false));
      } catch (error) {
        if (
          error instanceof WritingMistake &&
          !(error instanceof TypeMistake) &&
          !this.names.entities.has(error.near ?? '')
        )
          error.remedy = declaringFlag(source, error);
        throw error;
      }
    });
  }

  text(source: string, path: Path, dice: boolean = false, at: 'key' | 'value' = 'value'): Prose {
    const compile = (written: string): Prose => compileProse(written, this.settingAt(path, dice));
    const rewordings = (mistake: WritingMistake): Iterable<Rewording> =>
      rewordingsOfProse(source, mistake, this.names.snippets);
    const prose = this.checking(path, () => this.#rewording(source, compile, rewordings), at);
    return this.#witnessed(prose ?? (() => ''), path, source);
  }

  prose(data: ProseData | undefined, path: Path): Prose | undefined {
    if (data === undefined) return undefined;
    if (typeof data === 'string') return this.text(data, path);
    const variants = each(data, path).map(([variant, at]) =>
      typeof variant === 'string'
        ? { prose: this.text(variant, at) }
        : { applies: this.condition(variant.if, [...at, 'if']), prose: this.text(variant.say, [...at, 'say']) },
    );
    return firstThatApplies(variants);
  }

  settingAt(path: Path, dice: boolean = false): Setting {
    const { entities, variables, snippets, pictures } = this.names;
    let variations = 0;
    return {
      path,
      compile: (cel) => this.expression(cel, dice),
      isName: (word) => entities.has(word) || variables.has(word) || snippets.has(word),
      snippet: (id) =>
        snippets.has(id)
          ? (scene) => scene.world.effort.nested(id, () => this.snippets.get(id)?.(scene) ?? '')
          : undefined,
      checkPicture(id: string): void {
        if (!pictures.has(id)) throw unknown('picture', id, pictures);
      },
      nextVariation: () => {
        this.varies = true;
        return `${path.join('.')}#${variations++}`;
      },
      branch: (prose, written) => this.#witnessed(prose, path, written),
    };
  }

  excerpt(sort: Excerpt['sort'], path: Path, written: string): Excerpt {
    const excerpt = { sort, path, written };
    this.excerpts.push(excerpt);
    return excerpt;
  }

  /** Throws a `WritingMistake`, which may suggest one of the `others` that could have stood in the id's place. */
  find(id: string, wanted: 'room' | 'thing' | 'room or thing', others: readonly string[] = []): Entity {
    const suits = ({ isRoom }: Entity): boolean => wanted === 'room or thing' || isRoom === (wanted === 'room');
    const entity = id === 'player' ? this.cast.player : this.names.entities.get(id);
    if (entity && suits(entity)) return entity;
    if (entity) throw new WritingMistake(`“${id}” is not a ${wanted}.`, id);
    const ids = [...this.names.entities.values()].filter(suits).map(({ baseId }) => baseId);
    throw unknown(wanted, id, [...ids, ...others]);
  }

  entity(id: string | undefined, path: Path, wanted: 'room' | 'thing' | 'room or thing'): Entity | undefined {
    return id === undefined ? undefined : this.checking(path, () => this.find(id, wanted));
  }

  /** With the story's kinds and regions. */
  get traits(): string[] {
    return [...TRAITS, ...this.names.traits];
  }

  /** `others` are words that could stand in its place. */
  trait(name: string, path: Path, others: readonly string[] = []): boolean {
    return this.isOneOf(this.cast.kinds.size > 0 ? 'trait or kind' : 'trait', name, [...this.traits, ...others], path);
  }

  isOneOf(
    what: string,
    name: string,
    known: Iterable<string>,
    path: Path,
    at: 'key' | 'value' = 'value',
    declaration?: Remedy,
  ): boolean {
    const names = known instanceof Set ? known : new Set(known);
    if (names.has(name)) return true;
    const { message, remedy } = unknown(what, name, names, declaration);
    this.source.complain(path, message, { key: at === 'key', near: name, remedy });
    return false;
  }

  /** Compiles, and looks for a remedy to any `WritingMistake` that it throws. */
  #rewording<T>(
    source: string,
    compile: (source: string) => T,
    rewordings: (mistake: WritingMistake) => Iterable<Rewording>,
  ): T {
    try {
      return compile(source);
    } catch (error) {
      if (!(error instanceof WritingMistake)) throw error;
      const likely = rewordings(error);
      if (this.source.mistakes.length < MOST_REWORDED) remedyBy(error, source, likely, compile);
      throw error;
    }
  }

  #witnessed(prose: Prose, path: Path, written: string): Prose {
    const excerpt = this.excerpt('prose', path, written);
    return (scene) => {
      const printed = prose(scene);
      scene.world.witness?.reached(excerpt, printed);
      return printed;
    };
  }

  /** A number declared in quotes makes every use of it wrong, and is one mistake. */
  #blameDeclaration({ expression }: TypeMistake): boolean {
    const name = expression.match(/\w+/g)?.find((word) => this.names.quoted.has(word));
    const path = this.names.quoted.get(name ?? '');
    if (name === undefined || !path) return false;
    const message = `“${name}” is in quotes, so it is text, and “${expression}” cannot use it. Write it without quotes.`;
    if (!this.#blamed.has(name)) this.source.complain(path, message, { remedy: { type: 'unquote' } });
    this.#blamed.add(name);
    return true;
  }
}
