/** Scripts of commands, each with the text that its reply should and should not contain. */
import { diffLines } from 'diff';
import { numbered } from '../engine/choices.ts';
import type { GameFile } from '../engine/library/game-file.ts';
import { beginPlaythrough } from '../engine/library/open.ts';
import type { Playthrough } from '../engine/playthrough/playthrough.ts';
import { Problem } from '../engine/problem.ts';
import type { Reply } from '../engine/protocol.ts';
import { MemoryStorage } from '../engine/storage/memory-storage.ts';
import { plain, textsToString } from '../engine/text.ts';
import { inputFromLine, isPaused } from './typed-input.ts';

/** A story that pauses for ever must not hang its test. */
const MOST_PAUSES = 1000;

export interface ScriptStep {
  line: number;
  /** Absent for the opening. */
  command?: string;
  expected: string[];
  forbidden: string[];
}

export interface Script {
  seed: number;
  steps: ScriptStep[];
}

export interface Failure {
  step: ScriptStep;
  report: string;
}

export function readScript(text: string): Script {
  let step: ScriptStep = { line: 1, expected: [], forbidden: [] };
  const script: Script = { seed: 1, steps: [step] };
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim();
    const [, seed] = /^#\s*seed:?\s+(\d+)$/.exec(line) ?? [];
    if (seed) script.seed = Number(seed) >>> 0;
    if (line === '' || line.startsWith('#')) continue;
    if (line.startsWith('>')) {
      step = { line: index + 1, command: line.slice(1).trim(), expected: [], forbidden: [] };
      script.steps.push(step);
    } else if (line.startsWith('!')) step.forbidden.push(line.slice(1).trim());
    else step.expected.push(line);
  }
  if (script.steps.length === 1 && step.expected.length + step.forbidden.length === 0) {
    throw new Problem('This script has no commands. Start each with “>”.');
  }
  return script;
}

/** Plays from the start, and stops at the first wrong reply, since whatever follows it would only echo the fault. */
export async function runScript(file: GameFile, { seed, steps }: Script): Promise<Failure | undefined> {
  const { playthrough, opening } = await beginPlaythrough(
    file,
    { fileName: '', seed },
    { storage: new MemoryStorage() },
  );
  for (const step of steps) {
    const { command } = step;
    const first = command === undefined ? opening : await playthrough.submit(inputFromLine(command, playthrough));
    const reply = await inFull(first, playthrough);
    const said = textsToString(reply.texts.filter(({ role }) => role !== 'echo'));
    const isUnchecked = step.expected.length === 0;
    const report =
      isUnchecked &&
      (reply.type === 'refused' || reply.type === 'failed' || reply.texts.some(({ role }) => role === 'error'))
        ? `The command was refused: ${said}`
        : faultIn(said, step);
    if (report) return { step, report };
  }
  return undefined;
}

/** With the text that its pauses hold back, and then any choices on offer, as a terminal lists them. */
async function inFull(first: Reply, playthrough: Playthrough): Promise<Reply> {
  const texts = [...first.texts];
  for (let pauses = 0; pauses < MOST_PAUSES && isPaused(playthrough); pauses++) {
    const page = await playthrough.submit({ type: 'key', key: 'enter' });
    texts.push(plain('system', ''), ...page.texts);
    if (page.type !== 'turn') break;
  }
  const { prompt } = playthrough.view();
  if (prompt.type === 'choice') texts.push(plain('system', numbered(prompt.choices)));
  return { ...first, texts };
}

function faultIn(said: string, { expected, forbidden }: ScriptStep): string | undefined {
  const reply = plainly(said);
  const unwanted = forbidden.find((text) => reply.includes(plainly(text)));
  if (unwanted !== undefined) return `The reply should not contain “${unwanted}”:\n${said}`;
  let from = 0;
  for (const text of expected.map(plainly)) {
    const at = reply.indexOf(text, from);
    if (at < 0) return difference(expected, said);
    from = at + text.length;
  }
  return undefined;
}

/** Line breaks and the curl of quotation marks are not worth failing for. */
function plainly(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function difference(expected: readonly string[], said: string): string {
  const changes = diffLines(`${expected.join('\n')}\n`, `${said.replace(/\n+/g, '\n')}\n`);
  const lines = changes.flatMap(({ added, removed, value }) =>
    value
      .trimEnd()
      .split('\n')
      .map((line) => `${added ? '+' : removed ? '-' : ' '} ${line}`),
  );
  return ['--- expected', '+++ replied', ...lines].join('\n');
}
