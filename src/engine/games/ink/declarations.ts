/** The names that source gives, read line by line, so that it need not compile. */
import { withoutComments } from './source-text.ts';

export type Sort = 'knot' | 'stitch' | 'label' | 'function' | 'variable' | 'constant' | 'list' | 'item' | 'temporary';

/** Where in a story a line is. */
export interface Flow {
  knot?: string;
  stitch?: string;
}

/** The flow of a knot or a stitch includes itself. */
export interface Declaration extends Flow {
  sort: Sort;
  name: string;
  file: string;
  at: number;
  /** The line that gives it. */
  line: string;
}

const NAME = /[\p{L}\p{N}_]+/gu;

/** Each matches what comes before the name. */
const OPENINGS: readonly [opening: RegExp, sort: Sort][] = [
  [/^\s*(==+\s*function|EXTERNAL)\s+/, 'function'],
  [/^\s*==+\s*/, 'knot'],
  [/^\s*=\s*/, 'stitch'],
  [/^\s*[*+-][*+\-\s]*\(\s*(?=[\p{L}\p{N}_]+\s*\))/u, 'label'],
  [/^\s*VAR\s+/, 'variable'],
  [/^\s*CONST\s+/, 'constant'],
  [/^\s*LIST\s+/, 'list'],
  [/^\s*~\s*temp\s+/, 'temporary'],
];

export function declarationsIn(texts: Iterable<[file: string, source: string]>): Declaration[] {
  const declarations: Declaration[] = [];
  for (const [file, source] of texts) {
    let flow: Flow = {};
    for (const { 0: line, index: start } of withoutComments(source).matchAll(/.+/g)) {
      const [opening, sort] = OPENINGS.find(([pattern]) => pattern.test(line)) ?? [];
      const from = opening?.exec(line)?.[0].length ?? line.length;
      const [first, ...rest] = line.slice(from).matchAll(NAME);
      if (!sort || first?.index !== 0) continue;
      const isHeading = line.trimStart().startsWith('=');
      if (isHeading) flow = sort === 'stitch' ? { knot: flow.knot, stitch: first[0] } : { knot: first[0] };
      const declare = ({ 0: name, index }: RegExpExecArray, as: Sort): void =>
        void declarations.push({ ...flow, sort: as, name, file, at: start + from + index, line: line.trim() });
      declare(first, sort);
      for (const other of rest.filter(([name]) => !/^(ref|\d+)$/.test(name)))
        if (isHeading || sort === 'list') declare(other, isHeading ? 'temporary' : 'item');
    }
  }
  return declarations;
}

export function flowAt(declarations: readonly Declaration[], file: string, offset: number): Flow {
  const { knot, stitch } = declarations.findLast((each) => each.file === file && each.at <= offset) ?? {};
  return { knot, stitch };
}

/** As it is written from anywhere. */
export function addressOf({ sort, name, knot, stitch }: Declaration): string {
  return [knot, stitch, sort === 'label' && name].filter(Boolean).join('.');
}

/** What a divert can name, by the shortest way to write each, the nearest first. */
export function targetsFrom(declarations: readonly Declaration[], flow: Flow): Map<string, Declaration> {
  const targets = declarations.filter(({ sort }) => sort === 'knot' || sort === 'stitch' || sort === 'label');
  const isNear = ({ sort, knot }: Declaration): boolean => sort !== 'knot' && knot === flow.knot;
  const shortest = (target: Declaration): string =>
    target.sort === 'stitch' || !target.stitch || target.stitch === flow.stitch
      ? target.name
      : `${target.stitch}.${target.name}`;
  return new Map([
    ...targets.filter(isNear).map((target): [string, Declaration] => [shortest(target), target]),
    ...targets.filter((target) => !isNear(target)).map((target): [string, Declaration] => [addressOf(target), target]),
  ]);
}

export function variablesFrom(declarations: readonly Declaration[], flow: Flow): Map<string, Declaration> {
  const isInScope = ({ sort, knot, stitch }: Declaration): boolean =>
    sort === 'temporary'
      ? knot === flow.knot && stitch === flow.stitch
      : ['variable', 'constant', 'list', 'item'].includes(sort);
  return new Map(declarations.filter(isInScope).map((variable) => [variable.name, variable]));
}
