/** Prose with `{braces}`: conditions, names with their articles, verbs that agree, and values. */
import type { Entity } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import type { Condition, Prose } from '../model/story.ts';
import type { Compile } from './expressions.ts';
import { literally } from './markup.ts';
import { compileMention } from './mention.ts';
import { WritingMistake } from './writing-mistake.ts';

export interface Variant {
  applies?: Condition | undefined;
  prose: Prose;
}

const DEEPEST_IF = 10;

export function firstThatApplies(variants: readonly Variant[]): Prose {
  return (scene) => variants.find(({ applies }) => applies?.(scene) ?? true)?.prose(scene) ?? '';
}

export function compileCondition(source: string, compile: Compile): Condition {
  const { type, evaluate } = compile(source);
  if (type === 'bool') return evaluate as Condition;
  const example = type === 'Thing' ? `${source}.carried` : `${source} == ${type === 'int' ? '1' : '…'}`;
  throw new WritingMistake(`A condition must be true or false, as “${example}” is.`, source);
}

/** Throws a `WritingMistake`. */
export function compileProse(source: string, compile: Compile): Prose {
  // YAML folds a blank line into one line break, so that is what parts paragraphs.
  const paragraphs = source.split('\n').map((line) => line.trim());
  const text = paragraphs.filter((line) => line !== '').join('\n\n');
  const pieces = (text.match(/\\.|\{[^{}]*\}|[^\\{]+|./gs) ?? []).reverse();

  const passage = (depth: number): { prose: Prose; stop: string | undefined } => {
    const parts: Prose[] = [];
    const prose: Prose = (scene) => parts.map((part) => part(scene)).join('');
    for (let piece = pieces.pop(); piece !== undefined; piece = pieces.pop()) {
      if (piece === '{') throw new WritingMistake('This { is never closed. For a brace itself, write \\{.', '{');
      const inside = piece.startsWith('{') ? piece.slice(1, -1).trim() : undefined;
      if (inside === undefined) parts.push(constant(piece));
      else if (/^(end$|else$|else if\s)/.test(inside)) return { prose, stop: inside };
      else parts.push(/^if\s/.test(inside) ? branches(inside, depth + 1) : substitution(inside, compile));
    }
    return { prose, stop: undefined };
  };

  const branches = (opening: string, depth: number): Prose => {
    if (depth > DEEPEST_IF) throw new WritingMistake(`{if} may be nested only ${DEEPEST_IF} deep.`, opening);
    const variants: Variant[] = [];
    for (let head = opening; head !== 'end'; ) {
      const applies = head === 'else' ? undefined : compileCondition(head.replace(/^(else )?if\s+/, ''), compile);
      const { prose, stop } = passage(depth);
      if (stop === undefined) throw new WritingMistake(`{${opening}} needs an {end}.`, opening);
      variants.push({ applies, prose });
      head = stop;
    }
    return firstThatApplies(variants);
  };

  const { prose, stop } = passage(0);
  if (stop !== undefined) throw new WritingMistake(`{${stop}} has no {if} before it.`, `{${stop}`);
  return prose;
}

function constant(text: string): Prose {
  return (scene) => printed(scene, text);
}

function printed(scene: Scene, text: string): string {
  scene.world.effort.spend(text.length);
  return text;
}

function substitution(inside: string, compile: Compile): Prose {
  if (inside === 'br') return constant('\n');
  const mention = compileMention(inside, compile);
  if (mention) return (scene) => printed(scene, mention(scene));
  const { type, evaluate } = compile(inside);
  if (type === 'Thing') return (scene) => printed(scene, literally(scene.world.nameOf(evaluate(scene) as Entity)));
  if (type === 'int' || type === 'string') return (scene) => printed(scene, literally(String(evaluate(scene))));
  const fix = type === 'bool' ? `{if ${inside}}…{end}` : `{a ${inside}}`;
  throw new WritingMistake(`{${inside}} is not text, a number or a thing. Did you mean ${fix}?`, inside);
}
