import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { BIN } from './command-line.ts';

/** Runs the built `inglenook serve` on a free port until the test ends. `before` is a shell command, such as a `ulimit`. */
export async function served(args: string[], { env = {}, before = 'true', until = /\n/ } = {}) {
  const command = [process.execPath, BIN, 'serve', '--port', '0', ...args];
  const child = spawn('sh', ['-c', `${before} && exec "$@"`, 'sh', ...command], { env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const kill = async () => void (child.kill('SIGKILL') && (await exited));
  onTestFinished(kill);
  let [printed, complaints] = ['', ''];
  child.stderr.on('data', (text) => {
    complaints += text;
  });
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      printed += text;
      if (until.test(printed)) resolve(undefined);
    });
    child.once('close', () => reject(new Error(complaints)));
  });
  return { site: /^Inglenook is at (\S+)\n/.exec(printed)?.[1] ?? '', printed, kill };
}
