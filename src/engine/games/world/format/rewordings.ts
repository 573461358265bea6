/** Likely rewordings of an expression or of prose that is wrong. One is a remedy only if it then compiles. */
import { nearestSpelling } from '../../../spelling.ts';
import { declaring, type Remedy, replacing, WritingMistake } from '../language/writing-mistake.ts';

export interface Rewording {
  /** The whole source, as it would be. */
  source: string;
  near: string | undefined;
  remedy: Remedy | undefined;
}

/** Past this no remedy is sought: each rewording is compiled, and some patterns here are slow on long text. */
const LONGEST_SOURCE = 5000;

const CALLS = [
  ...['thing', 'running', 'left', 'during', 'over', 'since', 'earned', 'random', 'holds', 'size', 'string', 'int'],
  ...[
    'contains',
    'startsWith',
    'endsWith',
    'lowerAscii',
    'upperAscii',
    'trim',
    'all',
    'exists',
    'exists_one',
    'filter',
  ],
];
const BRACE_WORDS = [
  ...['else', 'end', 'one of', 'or', 'in turn', 'stopping', 'at random', 'first time', 'only'],
  ...['br', 'pause', 'clear', 'heading', 'fixed'],
];
/** What those who know Inform, or a template language, write in braces. */
const BRACE_HABITS: [RegExp, string][] = [
  [/^(endif|end if|\/if)$/, 'end'],
  [/^(otherwise if|elif|elseif) /, 'else if '],
  [/^otherwise$/, 'else'],
  [/^cycling$/, 'in turn'],
  [/^(purely |then )?(at )?random(ly)?$/, 'at random'],
  [/^wait for .*/, 'pause'],
  [/^line break$/, 'br'],
  [/^(image|img|figure) /, 'picture '],
];

/** Gives the mistake the first rewording that compiles, or that leaves only a mistake with a remedy of its own. */
export function remedyBy(
  mistake: WritingMistake,
  source: string,
  rewordings: Iterable<Rewording>,
  compile: (source: string) => unknown,
): void {
  for (const { source: reworded, near, remedy } of source.length > LONGEST_SOURCE ? [] : rewordings) {
    if (reworded === source) continue;
    try {
      compile(reworded);
    } catch (error) {
      if (!(error instanceof WritingMistake)) throw error;
      if (!error.remedy || !error.near || error.near === mistake.near || !source.includes(error.near)) continue;
    }
    // A whole expression's rewording is explained already.
    if (
      remedy?.type === 'replace' &&
      (near !== source || /^[\w{]+\}?$/.test(source)) &&
      !mistake.message.includes(remedy.right)
    )
      mistake.message = `${mistake.message.replace(/ Did you mean .*\?$/, '')} Did you mean “${remedy.right}”?`;
    Object.assign(mistake, {
      near,
      remedy,
      within: near === undefined || near.startsWith('{') ? undefined : mistake.within,
    });
    return;
  }
}

export function* rewordingsOfExpression(source: string, { near, remedy }: WritingMistake): Generator<Rewording> {
  const whole = (right: string): Rewording => ({ source: right, near: source, remedy: replacing(right) });
  const word = (right: string): Rewording => ({
    source: source.replace(near ?? '', right),
    near,
    remedy: replacing(right),
  });
  if (near && near !== source && !remedy) {
    const call = source.includes(`${near}(`) && nearestSpelling(near, CALLS);
    yield word(call || `thing('${near}')`);
  }
  // The id of a scene, a timer or an achievement is no name in a condition.
  if (near && /^\w+$/.test(near)) {
    if (source.includes(`(${near})`)) yield word(`'${near}'`);
    else yield* ['during', 'running', 'earned'].map((call) => word(`${call}('${near}')`));
  }
  if (remedy) return;
  const straight = source.replace(/[“”‘’]/g, "'");
  const outsideQuotes = (reword: (code: string) => string): string =>
    straight.replace(/'[^']*'|"[^"]*"|[^'"]+/g, (part) => (/^['"]/.test(part) ? part : reword(part)));
  const withMarks = (code: string): string =>
    code
      .replace(/(?<=\s)and(?=\s)|(?<!&)&(?!&)/gi, '&&')
      .replace(/(?<=\s)or(?=\s)/gi, '||')
      .replace(/(?<![=!<>])=(?!=)/g, '==')
      .replace(/\sis not\s/g, ' != ')
      .replace(/\sis\s/g, ' == ')
      .replace(/\bnot\s+/gi, '!');
  const withTraits = (code: string): string =>
    code.replace(/([\w.]+) is (not )?(\w+)/g, (_, thing, not, trait) => `${not ? '!' : ''}${thing}.${trait}`);
  yield whole(outsideQuotes((code) => withMarks(withTraits(code))));
  yield whole(outsideQuotes(withMarks));
}

export function* rewordingsOfProse(
  source: string,
  mistake: WritingMistake,
  snippets: Iterable<string>,
): Generator<Rewording> {
  const brace = (wrong: string, right: string): Rewording => ({
    source: source.replace(`{${wrong}}`, () => right),
    near: `{${wrong}}`,
    remedy: replacing(right),
  });
  const inside = mistake.within ?? mistake.near;
  if (inside !== undefined && source.includes(`{${inside}}`)) {
    const word = nearestSpelling(inside, [...BRACE_WORDS, ...snippets]);
    if (word) yield brace(inside, `{${word}}`);
    for (const [habit, right] of BRACE_HABITS)
      if (habit.test(inside)) yield brace(inside, `{${inside.replace(habit, right)}}`);
    if (!mistake.remedy) yield* [`{a ${inside}}`, `{if ${inside}}…{end}`].map((right) => brace(inside, right));
  }
  if (mistake.remedy) return;
  for (const text of ['{end}', '{only}', '{in turn}', '}'])
    yield { source: source + text, near: mistake.near, remedy: { type: 'append', text } };
}

/** A name that stands in a condition where only true or false could. */
export function declaringFlag(source: string, { near, remedy }: WritingMistake): Remedy | undefined {
  if (source.length > LONGEST_SOURCE) return remedy;
  const isFlag = source.split(/&&|\|\|/).some((part) => part.replace(/^[\s!(]+|[\s)]+$/g, '') === near);
  const declaration = near && isFlag ? declaring('variable', near, false) : undefined;
  return remedy?.type === 'replace' ? replacing(remedy.right, declaration) : (remedy ?? declaration);
}
