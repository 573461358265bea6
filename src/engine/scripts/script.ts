/** Scripts of commands, each with the text that its reply should and should not contain. */
import { Problem } from '../problem.ts';

export interface ScriptLine {
  /** From 1. */
  line: number;
  text: string;
}

export interface ScriptStep {
  line: number;
  /** Absent for the opening. */
  command?: string;
  expected: ScriptLine[];
  forbidden: ScriptLine[];
}

export interface Script {
  seed: number;
  options: Record<string, string>;
  steps: ScriptStep[];
}

export const LINE_END = /\r\n?|\n/;

export function readScript(text: string): Script {
  let step: ScriptStep = { line: 1, expected: [], forbidden: [] };
  const script: Script = { seed: 1, options: {}, steps: [step] };
  for (const [index, raw] of text.split(LINE_END).entries()) {
    const [words, line] = [raw.trim(), index + 1];
    const [, seed] = /^#\s*seed:?\s+(\d+)$/.exec(words) ?? [];
    if (seed) script.seed = Number(seed) >>> 0;
    const [, option, value = ''] = /^#\s*option:?\s+([a-z][\w-]*)=(.*)$/.exec(words) ?? [];
    if (option) script.options[option] = value;
    if (words === '' || words.startsWith('#')) continue;
    if (words.startsWith('>')) {
      step = { line, command: words.slice(1).trim(), expected: [], forbidden: [] };
      script.steps.push(step);
    } else if (words.startsWith('!')) step.forbidden.push({ line, text: words.slice(1).trim() });
    else step.expected.push({ line, text: words.replace(/^\\\s*/, '') });
  }
  if (script.steps.length === 1 && step.expected.length + step.forbidden.length === 0) {
    throw new Problem('This script has no commands. Start each with “>”.');
  }
  return script;
}

/** One that expects just these replies. */
export function writeScript(
  seed: number,
  options: Script['options'],
  steps: readonly { command?: string; said: string; isRefused?: boolean }[],
): string {
  const head = [`# seed ${seed}`, ...Object.entries(options).map(([name, value]) => `# option ${name}=${value}`)];
  const blocks = steps.map(({ command, said, isRefused }) => {
    const lines = linesOf(said);
    // A refusal passes only if something is expected of it, and a script must hold something.
    if (lines.length === 0 && (isRefused || steps.length === 1)) lines.push('');
    return [...(command === undefined ? head : [`> ${command.trim()}`]), ...lines.map(asExpected)].join('\n');
  });
  return `${blocks.join('\n\n')}\n`;
}

export function linesOf(said: string): string[] {
  return said
    .split(LINE_END)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

/** A backslash keeps a line from being read as a command, a comment, forbidden text or a blank. */
export function asExpected(text: string): string {
  return /^([>!#\\]|$)/.test(text) ? `\\${text}` : text;
}

/** Line breaks and the curl of quotation marks are not worth failing for. */
export function plainly(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}
