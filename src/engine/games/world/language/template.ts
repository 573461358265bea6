/** Prose with `{braces}`: conditions, wordings that take turns, layout, names and values. */
import type { Path } from '../format/paths.ts';
import type { Entity } from '../model/entity.ts';
import type { Phrase } from '../model/excerpt.ts';
import type { Order } from '../model/recital.ts';
import { memoryOf, type Scene } from '../model/scene.ts';
import type { Condition, Prose } from '../model/story.ts';
import type { Compile } from './expressions.ts';
import { literally, mark } from './markup.ts';
import { compileMention } from './mention.ts';
import { TypeMistake, WritingMistake } from './writing-mistake.ts';

/** What a piece of prose needs of the story that it is in. Any of these may throw a `WritingMistake`. */
export interface Setting {
  path?: Path;
  compile: Compile;
  /** A name of the story's own wins over a word such as `pause`, so that no word added here can break a story. */
  isName(word: string): boolean;
  snippet(id: string): Prose | undefined;
  checkPicture(id: string): void;
  /** An id by which a saved game remembers how far one more `{one of}` has got. */
  nextVariation(): string;
  /** One wording among several, which play may never reach. */
  branch(prose: Prose, written: string): Prose;
}

export interface Variant {
  applies?: Condition | undefined;
  prose: Prose;
}

/** Prose up to a brace that ends it, which is `stop`. */
interface Passage {
  prose: Prose;
  written: string;
  stop: string | undefined;
}

interface Part extends Phrase {
  prose: Prose;
}

const DEEPEST_BLOCK = 10;
const ENDS_ANY = /^(end$|else$|else if\s)/;
const ORDERS: readonly Order[] = ['in turn', 'stopping', 'at random'];
const OPENERS = new Map([...[...ORDERS, 'or'].map((word) => [word, 'one of'] as const), ['only', 'first time']]);

export function firstThatApplies(variants: readonly Variant[]): Prose {
  return (scene) => variants.find(({ applies }) => applies?.(scene) ?? true)?.prose(scene) ?? '';
}

export function compileCondition(source: string, compile: Compile): Condition {
  const { type, evaluate } = compile(source);
  if (type === 'bool') return evaluate as Condition;
  const example = type === 'Thing' ? `${source}.carried` : `${source} == ${type === 'int' ? '1' : '…'}`;
  throw new TypeMistake(`A condition must be true or false, as “${example}” is.`, source, source);
}

/** Throws a `WritingMistake`. */
export function compileProse(source: string, setting: Setting): Prose {
  const whole = source.trim();
  const { prose, stop } = new Reader(whole, setting).passage([]);
  if (stop !== undefined) throw new WritingMistake(`{${stop}} has no {if} before it.`, `{${stop}`);
  const part = { prose, path: setting.path, whole, offset: 0, isPlain: false };
  return (scene) => worded(part, scene);
}

function worded(part: Part, scene: Scene): string {
  const { witness } = scene.world;
  return witness?.wording ? witness.wording(part, () => part.prose(scene)) : part.prose(scene);
}

class Reader {
  readonly #setting: Setting;
  /** Those still to be read, the next one last. */
  readonly #pieces: string[];
  readonly #read: string[] = [];
  readonly #whole: string;
  #offset = 0;
  #depth = 0;
  #isFixed = false;

  constructor(source: string, setting: Setting) {
    this.#setting = setting;
    this.#whole = source;
    this.#pieces = (source.match(/\\[^\n]|\{[^{}]*\}|[^\\{]+|./gs) ?? []).reverse();
  }

  passage(stops: readonly string[]): Passage {
    const parts: Part[] = [];
    const from = this.#read.length;
    const endingAt = (stop?: string): Passage => ({
      prose: (scene) => parts.map((part) => worded(part, scene)).join(''),
      written: this.#read.slice(from, stop === undefined ? undefined : -1).join(''),
      stop,
    });
    for (let piece = this.#pieces.pop(); piece !== undefined; piece = this.#pieces.pop()) {
      const offset = this.#offset;
      this.#offset += piece.length;
      this.#read.push(piece);
      if (piece === '{') throw new WritingMistake('This { is never closed. For a brace itself, write \\{.', '{');
      const inside = piece.startsWith('{') ? piece.slice(1, -1).trim() : undefined;
      const isPlain = inside === undefined;
      if (!isPlain && (ENDS_ANY.test(inside) || stops.includes(inside))) return endingAt(inside);
      const prose = isPlain ? constant(this.#isFixed ? verbatim(piece) : inParagraphs(piece)) : this.#braced(inside);
      parts.push({ prose, path: this.#setting.path, whole: this.#whole, offset, isPlain });
    }
    return endingAt();
  }

  #braced(inside: string): Prose {
    const setting = this.#setting;
    if (inside === 'br') return constant('\n');
    if (/^if\s/.test(inside)) return this.#nested(inside, () => this.#branches(inside));
    if (setting.isName(inside)) return setting.snippet(inside) ?? substitution(inside, setting.compile);
    if (inside === 'one of') return this.#nested(inside, () => this.#wordings());
    if (inside === 'first time') return this.#nested(inside, () => this.#firstTime());
    if (inside === 'heading' || inside === 'fixed') return this.#nested(inside, () => this.#styled(inside));
    if (inside === 'pause' || inside === 'clear') return constant(mark(inside));
    const opener = OPENERS.get(inside);
    if (opener) throw new WritingMistake(`{${inside}} has no {${opener}} just before it.`, `{${inside}`);
    const [, picture] = /^picture +([\p{L}\p{N}_][\p{L}\p{N}_-]*)$/u.exec(inside) ?? [];
    if (picture === undefined) return substitution(inside, setting.compile);
    setting.checkPicture(picture);
    return constant(mark(`picture ${picture}`));
  }

  #nested(opening: string, read: () => Prose): Prose {
    if (++this.#depth > DEEPEST_BLOCK)
      throw new WritingMistake(`{if} and the like may be nested only ${DEEPEST_BLOCK} deep.`, opening);
    const prose = read();
    this.#depth--;
    return prose;
  }

  #branch(stops: readonly string[]): Passage {
    const passage = this.passage(stops);
    const { prose, written } = passage;
    return written.trim() === '' ? passage : { ...passage, prose: this.#setting.branch(prose, written) };
  }

  #branches(opening: string): Prose {
    const variants: Variant[] = [];
    for (let head = opening; head !== 'end'; ) {
      const condition = head.replace(/^(else )?if\s+/, '');
      const applies = head === 'else' ? undefined : compileCondition(condition, this.#setting.compile);
      const { prose, stop } = this.#branch([]);
      if (stop === undefined) throw new WritingMistake(`{${opening}} needs an {end}.`, opening);
      variants.push({ applies, prose });
      head = stop;
    }
    return firstThatApplies(variants);
  }

  #wordings(): Prose {
    const id = this.#setting.nextVariation();
    const wordings: Prose[] = [];
    for (;;) {
      const { prose, stop } = this.#branch(['or', ...ORDERS]);
      wordings.push(prose);
      const order = ORDERS.find((each) => each === stop);
      if (order) return varying(id, wordings, order);
      if (stop !== 'or') throw new WritingMistake('End {one of} with {in turn}, {stopping} or {at random}.', '{one of');
    }
  }

  #firstTime(): Prose {
    const id = this.#setting.nextVariation();
    const { prose, stop } = this.#branch(['only']);
    if (stop === 'only') return varying(id, [prose, constant('')], 'stopping');
    const fix = 'For other words afterwards, write {one of}…{or}…{stopping}.';
    throw new WritingMistake(`End {first time} with {only}. ${fix}`, '{first time');
  }

  #styled(style: 'heading' | 'fixed'): Prose {
    const wasFixed = this.#isFixed;
    this.#isFixed ||= style === 'fixed';
    const { prose, stop } = this.passage([]);
    this.#isFixed = wasFixed;
    if (stop !== 'end') throw new WritingMistake(`{${style}} needs an {end}.`, `{${style}`);
    if (style === 'heading') return (scene) => mark('heading') + prose(scene) + mark('body');
    return (scene) => mark('fixed') + prose(scene).replace(/^\n|\n$/g, '') + mark('unfixed');
  }
}

/** YAML folds a blank line into one line break, so that is what parts paragraphs. */
function inParagraphs(text: string): string {
  const [first = '', ...later] = text.split('\n');
  const last = later.pop();
  if (last === undefined) return text;
  const whole = later.map((line) => line.trim()).filter((line) => line !== '');
  return [first.trimEnd(), ...whole, last.trimStart()].join('\n\n');
}

/** In a diagram, only a brace needs its backslash. */
function verbatim(piece: string): string {
  return /^\\[{}]$/.test(piece) ? piece : literally(piece);
}

function varying(id: string, wordings: readonly Prose[], order: Order): Prose {
  return (scene) => {
    scene.world.effort.spend(id.length);
    return wordings[scene.world.recital.next(memoryOf(id, scene), wordings.length, order)]?.(scene) ?? '';
  };
}

function constant(text: string): Prose {
  return (scene) => printed(scene, text);
}

function printed(scene: Scene, text: string): string {
  scene.world.effort.spend(text.length);
  return text;
}

function substitution(inside: string, compile: Compile): Prose {
  const mention = compileMention(inside, compile);
  if (mention) return (scene) => printed(scene, mention(scene));
  const { type, evaluate } = compile(inside);
  if (type === 'Thing') return (scene) => printed(scene, literally(scene.world.nameOf(evaluate(scene) as Entity)));
  if (type === 'int' || type === 'string') return (scene) => printed(scene, literally(String(evaluate(scene))));
  const fix = type === 'bool' ? `{if ${inside}}…{end}` : `{a ${inside}}`;
  throw new WritingMistake(`{${inside}} is not text, a number or a thing. Did you mean ${fix}?`, inside);
}
