import { count } from '../../../text.ts';
import { Expressions, type Names, type Typed } from '../language/expressions.ts';
import { compileCondition, compileProse, firstThatApplies } from '../language/template.ts';
import { unknown, WritingMistake } from '../language/writing-mistake.ts';
import type { Directions } from '../model/directions.ts';
import { type Entity, TRAITS } from '../model/entity.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Condition, Prose } from '../model/story.ts';
import { each, type Path } from './paths.ts';
import type { ProseData } from './schema-parts.ts';
import type { Source } from './source.ts';

const MOST_EXPRESSIONS = 200_000;

/** A story on its way from data to something playable. Each mistake is noted and passed over, so that all are found. */
export class Draft {
  readonly source: Source;
  readonly names: Names;
  readonly expressions: Expressions;
  readonly directions: Directions;
  readonly excerpts: Excerpt[] = [];
  readonly #compiled = new Map<string, Typed>();

  constructor(source: Source, names: Names, directions: Directions) {
    this.directions = directions;
    this.source = source;
    this.names = names;
    this.expressions = new Expressions(names);
  }

  /** Turns a `WritingMistake` into a complaint at the path, or at its key. */
  checking<T>(path: Path, work: () => T, at: 'key' | 'value' = 'value'): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof WritingMistake)) throw error;
      this.source.complain(path, error.message, at === 'key' ? { key: true } : { near: error.near });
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
    const compiled = this.expressions.compile(source, dice);
    this.#compiled.set(key, compiled);
    return compiled;
  }

  condition(source: string | undefined, path: Path): Condition | undefined {
    if (source === undefined) return undefined;
    return this.checking(path, () => compileCondition(source, (cel) => this.expression(cel, false)));
  }

  text(source: string, path: Path, dice: boolean = false): Prose {
    const prose = this.checking(path, () => compileProse(source, (cel) => this.expression(cel, dice))) ?? (() => '');
    const excerpt = this.excerpt('prose', path, source);
    return (scene) => {
      const printed = prose(scene);
      scene.world.witness?.reached(excerpt, printed);
      return printed;
    };
  }

  excerpt(sort: Excerpt['sort'], path: Path, written: string): Excerpt {
    const excerpt = { sort, path, written };
    this.excerpts.push(excerpt);
    return excerpt;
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

  /** Throws a `WritingMistake`. */
  find(id: string, wanted: 'room' | 'thing' | 'room or thing'): Entity {
    const suits = ({ isRoom }: Entity): boolean => wanted === 'room or thing' || isRoom === (wanted === 'room');
    const entity = this.names.entities.get(id);
    if (entity && suits(entity)) return entity;
    if (entity) throw new WritingMistake(`“${id}” is not a ${wanted}.`, id);
    throw unknown(
      wanted,
      id,
      [...this.names.entities.values()].filter(suits).map(({ baseId }) => baseId),
    );
  }

  entity(id: string | undefined, path: Path, wanted: 'room' | 'thing' | 'room or thing'): Entity | undefined {
    return id === undefined ? undefined : this.checking(path, () => this.find(id, wanted));
  }

  trait(name: string, path: Path): boolean {
    return this.isOneOf('trait', name, [...TRAITS, ...this.names.traits], path);
  }

  isOneOf(what: string, name: string, known: Iterable<string>, path: Path, at: 'key' | 'value' = 'value'): boolean {
    const names = known instanceof Set ? known : new Set(known);
    if (!names.has(name))
      this.source.complain(path, unknown(what, name, names).message, at === 'key' ? { key: true } : {});
    return names.has(name);
  }
}
