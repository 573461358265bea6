/** A story's test scripts: made from play, run, and brought up to date. */
import { explain } from '../../explain.ts';
import { acceptedLines, withAccepted } from '../../scripts/accept.ts';
import { type Answer, answersTo, faultIn } from '../../scripts/run-script.ts';
import { readScript, type Script, type ScriptStep, writeScript } from '../../scripts/script.ts';
import { begin, type Subject, tryOut } from './begin.ts';
import { pacer } from './pace.ts';
import type { Branch, TestFailure, TestResult } from './protocol.ts';
import { Run } from './run.ts';

type Wrong = { index: number; step: ScriptStep; answer: Answer; why: string };
type Judged = { wrong: Wrong[]; ends: boolean };

/** Awaited between steps. It gives false once the result is no longer wanted. */
export type GoOn = () => Promise<boolean>;

export async function scriptOf(subject: Subject, { seed, moves }: Branch): Promise<string> {
  const run = await Run.begin(subject, seed);
  const pace = pacer();
  for (const move of moves) {
    await pace();
    if (!(await run.play(move))) break;
  }
  const { taken, setup, tryout } = run;
  const steps = taken.flatMap(({ step: { move, said, isRefused } }, index) => {
    if (index > 0 && !move) return [];
    const isFleeting = move && !isRefused && subject.trying.fleeting?.test(move.line);
    return { command: move?.line, said: isFleeting ? '' : said, isRefused };
  });
  const own = (tryout.game.commands?.() ?? []).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const usesOwn = steps.some(({ command = '' }) =>
    [...own, 'help'].includes(/^\s*\/(\S+)/.exec(command)?.[1]?.toLowerCase() ?? ''),
  );
  return writeScript(setup.seed, usesOwn ? setup.options : {}, steps);
}

export async function runTest(subject: Subject, text: string, goOn: GoOn): Promise<TestResult | undefined> {
  let branch: TestResult['branch'] = { seed: 1, moves: [] };
  try {
    const script = readScript(text);
    branch = { seed: script.seed, moves: script.steps.slice(1).map(({ command = '' }) => ({ line: command })) };
    const judged = await judge(subject, script, goOn);
    return judged && { branch, failures: judged.wrong.map(failureOf), ends: judged.ends };
  } catch (error) {
    return { branch, failures: [], problem: explain(error) };
  }
}

export async function accept(subject: Subject, text: string, only?: number): Promise<string> {
  const { wrong = [] } = (await judge(subject, readScript(text), async () => true)) ?? {};
  return withAccepted(
    text,
    wrong.filter(({ index }) => index === (only ?? index)),
  );
}

async function judge(subject: Subject, script: Script, goOn: GoOn): Promise<Judged | undefined> {
  const setup = { seed: script.seed, seedChosen: true, options: script.options };
  const tryout = await tryOut(subject, setup);
  const wrong: Wrong[] = [];
  const pace = pacer();
  let [index, ends] = [0, false];
  for await (const { step, answer } of answersTo(script, await begin(subject, tryout, setup))) {
    const why = faultIn(answer, step)?.why;
    if (why) wrong.push({ index, step, answer, why });
    index++;
    ends = answer.prompt.type === 'ended';
    tryout.trace?.();
    await pace();
    if (!(await goOn())) return undefined;
  }
  return { wrong, ends };
}

function failureOf({ index, step, answer, why }: Wrong): TestFailure {
  const { line, command, expected } = step;
  const replied = acceptedLines(step, answer).flatMap(({ added, kept }) => [...added, ...(kept ? [kept.text] : [])]);
  const texts = expected.map(({ text }) => text);
  return {
    step: index,
    line,
    command,
    why,
    expected: texts.join('\n'),
    replied: replied.join('\n'),
    said: answer.said,
  };
}
