/** Suggestions and help at a place in a story, however broken the text around it. */
import type { Cursor, Help, Suggestion, Suggestions } from '../../../../studio/editing/protocol.ts';
import { type Branch, type Scrap, type Span, sketchOf } from '../../../../studio/editing/yaml-sketch.ts';
import type { Source } from '../../../../studio/protocol.ts';
import { surveyOf } from './names.ts';
import { type Phrase, phraseFor, type Setting } from './phrases.ts';
import { allShapes, type Role, type Shape, shapeUnder } from './shapes.ts';
import { SOURCE_FILE } from './syntax.ts';
import { Vocabulary } from './vocabulary.ts';

/** Typed in at the cursor, so that even an empty line has a place in the sketch. It is a noncharacter. */
const CARET = '\uFDD0';

/** The key or value that holds the cursor. A key has no `scrap`, and its `branch` is the one that it is in. */
interface Site {
  branch: Branch;
  scrap?: Scrap;
  span: Span;
}

export function suggestionsAt(source: Source, cursor: Cursor, isAsked: boolean): Suggestions | undefined {
  const { phrase } = readingAt(source, cursor, false);
  if (!phrase) return undefined;
  const { typed, options, isPrompted, mayBeProse } = phrase;
  const isWanted = typed === '' ? isPrompted : !mayBeProse || options.some(({ label }) => label.startsWith(typed));
  if (options.length === 0 || !(isAsked || isWanted)) return undefined;
  return { from: cursor.offset - typed.length, options };
}

/** A word means what it would have meant as a suggestion. */
export function helpAt(source: Source, { file, offset }: Cursor, orAround: boolean): Help | undefined {
  const text = String(source.files[file] ?? '');
  const rest = text.slice(offset, offset + 80);
  // The longer first, for `one of` and `take.done`.
  const patterns = [/^\w* (of|if|turn|random|time)\b/, /^[\p{L}\p{N}_./-]*/u, /^[\p{L}\p{N}_]*/u];
  const ends = new Set(patterns.flatMap((pattern) => pattern.exec(rest)?.[0].length ?? []));
  let around: Help | undefined;
  for (const to of [...ends].map((length) => offset + length)) {
    const { phrase, governing } = readingAt(source, { file, offset: to }, true);
    const { label, sort, about, spot } = phrase?.options.find(({ label }) => label === phrase.typed) ?? {};
    if (label && (about || spot) && to - label.length <= offset)
      return { from: to - label.length, to, label, sort, about, spot };
    around = governing && { ...governing, from: offset, to: offset };
  }
  return orAround ? around : undefined;
}

function readingAt(
  source: Source,
  { file, offset }: Cursor,
  keepsKeysInUse: boolean,
): { phrase?: Phrase | undefined; governing?: Suggestion | undefined } {
  const plain = source.files[file];
  if (typeof plain !== 'string' || (file !== source.main && !SOURCE_FILE.test(file))) return {};
  const text = plain.slice(0, offset) + CARET + plain.slice(offset);
  const top = sketchOf(text);
  const site = siteOf(top, offset);
  if (!site) return {};
  const { branch, scrap, span } = site;
  const { shape, governing } = placeOf(branch);
  if (!shape) return { governing };
  const survey = surveyOf(source, { file, text, top });
  const words = new Vocabulary({
    ...survey,
    names: survey.names.filter(({ id }) => !id.includes(CARET)),
    verbWords: survey.verbWords.filter((word) => !word.includes(CARET)),
  });
  const before = text.slice(span.from, offset).replace(/^["']/, '');
  const pathsFor = (role: Role | undefined): string[] =>
    Object.keys(source.files).filter((path) =>
      role === 'source file' ? SOURCE_FILE.test(path) && path !== source.main : typeof source.files[path] !== 'string',
    );
  const setting: Setting = { words, shape, paths: pathsFor(shape.value), after: text.slice(offset + 1, offset + 2) };

  // Prose that starts with a brace needs quotes, and is often typed before they are.
  const isBracedProse =
    scrap?.isInFlow && scrap.couldBeKey && shape.value === 'prose' && (shape.isList || shape.keys.size === 0);
  const isKey =
    !scrap ||
    (scrap.couldBeKey &&
      (shape.keys.size > 0 || !!shape.others) &&
      !/^["'>|]/.test(text.slice(span.from, span.from + 1)));
  let phrase: Phrase | undefined;
  if (isBracedProse && branch.key) phrase = phraseFor('prose', `{${before}`, setting);
  else if (isKey) phrase = keysFor(site, before, setting, keepsKeysInUse);
  if (scrap && !phrase && (!isKey || shape.isScalar)) phrase = valuesFor(before, setting);
  return { phrase: phrase && { ...phrase, options: distinct(phrase.options) }, governing };
}

function siteOf(branch: Branch, offset: number): Site | undefined {
  const holds = ({ from, to }: Span): boolean => from <= offset && offset < to;
  const scrap = branch.scraps.find(holds);
  if (scrap) return { branch, scrap, span: scrap };
  for (const inner of branch.branches) {
    const site = inner.key && holds(inner.key) ? { branch, span: inner.key } : siteOf(inner, offset);
    if (site) return site;
  }
  return undefined;
}

/** `governing` is the nearest of the schema's keys above it. */
function placeOf({ parent, key }: Branch): { shape: Shape | undefined; governing?: Suggestion | undefined } {
  if (!parent) return { shape: allShapes()[0] };
  const outer = placeOf(parent);
  const about = key && outer.shape?.keys.get(key.name)?.about;
  const governing = key && about ? { label: key.name, sort: 'key', about } : outer.governing;
  return { shape: shapeUnder(outer.shape, key?.name), governing };
}

function keysFor({ branch, scrap }: Site, before: string, setting: Setting, keepsUsed: boolean): Phrase | undefined {
  const { shape } = setting;
  const used = new Set(keepsUsed ? [] : branch.branches.map(({ key }) => key?.name));
  const finished = (option: Suggestion, inner: Shape | undefined): Suggestion => {
    if (!scrap || option.insert) return option;
    const dash = shape.isList && branch.key && !scrap.isInFlow ? '- ' : '';
    const isBlock = !scrap.isInFlow && !inner?.isScalar;
    const opening = isBlock ? `\n${dash && '  '}  ${inner?.isList ? '- ' : ''}` : ' ';
    const hasOptions =
      !!inner && (isBlock ? inner.keys.size > 0 || !!inner.key : inner.words.length > 0 || isNaming(inner.value));
    return { ...option, insert: `${dash}${option.label}:${opening}`, leadsOn: hasOptions };
  };
  if (shape.key) {
    const phrase = phraseFor(shape.key, before, setting);
    // A command, or a list of topics, may go on after any word.
    if (!phrase || ['command', 'topic', 'prose'].includes(shape.key)) return phrase;
    const options = phrase.options.filter(({ label }) => !used.has(label));
    return { ...phrase, options: options.map((option) => finished(option, shape.others)) };
  }
  if (!/^\w*$/.test(before) || shape.keys.size === 0) return undefined;
  const options = [...shape.keys]
    .filter(([label]) => !used.has(label) && label !== '$schema')
    .map(([label, inner]) => finished({ label, sort: 'key', about: inner.about }, inner));
  return { typed: before, options, mayBeProse: shape.isScalar };
}

function isNaming(role: Role | undefined): boolean {
  return role !== undefined && !['prose', 'expression', 'grammar'].includes(role);
}

function valuesFor(before: string, setting: Setting): Phrase | undefined {
  const { words, value } = setting.shape;
  if (value) return phraseFor(value, before, setting);
  return { typed: before, options: words.map((label) => ({ label })) };
}

function distinct(options: readonly Suggestion[]): Suggestion[] {
  const seen = new Set<string>();
  return options.filter(({ label }) => !seen.has(label) && seen.add(label));
}
