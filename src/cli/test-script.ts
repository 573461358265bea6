/** Runs a script for the terminal. */
import { diffLines } from 'diff';
import type { GameFile } from '../engine/library/game-file.ts';
import { beginPlaythrough } from '../engine/library/open.ts';
import { answersTo, faultIn } from '../engine/scripts/run-script.ts';
import type { Script, ScriptStep } from '../engine/scripts/script.ts';
import { MemoryStorage } from '../engine/storage/memory-storage.ts';

export interface Failure {
  step: ScriptStep;
  report: string;
}

/** Plays from the start, and stops at the first wrong reply, since whatever follows it would only echo the fault. */
export async function runScript(file: GameFile, script: Script): Promise<Failure | undefined> {
  const { seed, options } = script;
  const opened = await beginPlaythrough(file, { fileName: '', seed, options }, { storage: new MemoryStorage() });
  for await (const { step, answer } of answersTo(script, opened)) {
    const fault = faultIn(answer, step);
    if (fault?.type === 'different') return { step, report: difference(step, answer.said) };
    if (fault) return { step, report: `${fault.why}:${fault.type === 'refused' ? ' ' : '\n'}${answer.said}` };
  }
  return undefined;
}

function difference({ expected }: ScriptStep, said: string): string {
  const changes = diffLines(expected.map(({ text }) => `${text}\n`).join(''), `${said.replace(/\n+/g, '\n')}\n`);
  const lines = changes.flatMap(({ added, removed, value }) =>
    value
      .trimEnd()
      .split('\n')
      .map((line) => `${added ? '+' : removed ? '-' : ' '} ${line}`),
  );
  return ['--- expected', '+++ replied', ...lines].join('\n');
}
