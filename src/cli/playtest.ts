import { basename, dirname, join } from 'node:path';
import { Command } from 'commander';
import { decodeText } from '../engine/formats/text-file.ts';
import {
  DEFAULT_PLAYTEST_SECONDS,
  type Finding,
  isFault,
  type PlaytestProgress,
  type PlaytestReport,
  type Tally,
} from '../engine/playtest/protocol.ts';
import { Problem } from '../engine/problem.ts';
import { readScript } from '../engine/scripts/script.ts';
import { count } from '../engine/text.ts';
import { decimal, wholeNumber } from './arguments.ts';
import { findGame, pathOfGame } from './game-argument.ts';
import { concerning, readFile } from './read-file.ts';
import { onOneLine, say } from './terminal-text.ts';

interface PlaytestOptions {
  seed?: number;
  seconds: number;
  json?: boolean;
}

const DAY = 24 * 60 * 60;
/** Where progress goes to a log, and cannot be written over. */
const SECONDS_A_LINE = 5;

const STOPS: Record<PlaytestReport['stopped'], string> = {
  finished: 'Finished',
  'out-of-time': 'Ran out of time',
  'out-of-moves': 'Ran out of moves',
  cancelled: 'Stopped',
};

export function playtest(): Command {
  return new Command('playtest')
    .description('stray from a world story’s walkthrough, and exit 1 on finding a dead end or a rule that fails')
    .argument('<story>', 'a file, a folder, or a bundled story’s id')
    .argument('<walkthrough>', 'a script, as for “test”, that wins the story')
    .option(
      '--seed <n>',
      'for the story’s chance and the detours; by default, the script’s',
      wholeNumber(-(2 ** 31), 2 ** 32 - 1),
    )
    .option('--seconds <n>', 'the longest to spend', decimal(0.1, DAY), DEFAULT_PLAYTEST_SECONDS)
    .option('--json', 'answer with one JSON object')
    .action(run);
}

async function run(story: string, path: string, { seed, seconds, json }: PlaytestOptions): Promise<void> {
  const { file, fileName } = await findGame(story);
  const tester = await file.kind.playtest?.();
  if (!tester) throw new Problem(`${story}: Only a world story can be playtested. Try this one with “inglenook test”.`);
  const script = await concerning(path, () => readScript(decodeText(readFile(path))));
  const walkthrough = script.steps.flatMap(({ command }) => command ?? []);
  if (walkthrough.length === 0) throw new Problem(`${path}: This script has no commands. Start each with “>”.`);
  const request = { walkthrough, seed: (seed ?? script.seed) >>> 0, walkthroughSeed: script.seed, seconds };

  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const meter = new Meter(seconds);
  process.once('SIGINT', interrupt);
  const report = await concerning(story, () =>
    tester.playtest(file.bytes, request, {
      signal: interruption.signal,
      progress: (progress) => meter.show(progress),
      found: (finding) => meter.count(finding),
    }),
  ).finally(() => {
    process.off('SIGINT', interrupt);
    meter.clear();
  });

  if (json) process.stdout.write(`${JSON.stringify(report)}\n`);
  else for (const line of linesOf(report, mainFileOf(story, fileName))) say(line);
  if (report.findings.some(isFault)) process.exitCode = 1;
  else if (report.stopped === 'cancelled') process.exitCode = 130;
}

/** As `check` names it, through any folder or zip that holds it. */
function mainFileOf(story: string, fileName: string): string {
  const path = pathOfGame(story);
  return basename(path) === fileName ? path : join(path, fileName);
}

function linesOf(report: PlaytestReport, main: string): string[] {
  const { findings, coverage, stopped, seconds, moves, seed, untried } = report;
  const number = (type: Finding['type']): number => findings.filter((finding) => finding.type === type).length;
  const share = ({ reached, total }: Tally, noun: string): string => `${reached} of ${count(total, noun)}`;
  return [
    ...findings.flatMap(({ type, message, commands, file, line, column }) => [
      `${[file === undefined ? main : join(dirname(main), file), line, column].filter((part) => part !== undefined).join(':')}: ${type}: ${onOneLine(message)}`,
      ...(commands.length > 0 ? [`    ${commands.map((command) => `> ${command}`).join(' ')}`] : []),
    ]),
    ...(findings.length > 0 ? [''] : []),
    `Found ${count(number('stuck'), 'dead end')}, ${count(number('error'), 'error')} and ${count(number('unknown-noun'), 'unknown noun')}.`,
    `Reached ${coverage.percent}%: ${share(coverage.rooms, 'room')}, ${share(coverage.rules, 'rule')} and ${share(coverage.prose, 'piece')} of prose.`,
    `${STOPS[stopped]} after ${seconds} s and ${count(moves, 'move')}. To see a finding, play its commands with --seed ${seed}.`,
    ...untried,
  ];
}

/** Progress, on standard error. */
class Meter {
  readonly #seconds: number;
  #faults = 0;
  #due = 0;

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  count(finding: Finding): void {
    if (isFault(finding)) this.#faults++;
  }

  show({ seconds, moves, coverage }: PlaytestProgress): void {
    const time = `${Math.floor(seconds)} of ${this.#seconds} s`;
    const line = `${time}: ${count(moves, 'move')}, ${coverage.percent}% reached, ${count(this.#faults, 'fault')}`;
    if (process.stderr.isTTY) {
      this.clear();
      process.stderr.write(line);
    } else if (seconds >= this.#due) {
      this.#due += SECONDS_A_LINE;
      process.stderr.write(`${line}\n`);
    }
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}
