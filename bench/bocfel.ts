/** Z-code commands a second, beside emglken's Bocfel, which is what Parchment runs. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Host } from '../src/engine/game.ts';
import { readGameFile } from '../src/engine/library/game-file.ts';
import type { Bench } from './benches.ts';
import { findWalkthroughs, quantile, type Walkthrough } from './stories.ts';

const ROUNDS = 7;
const STORY_PATH = '/story';

interface Update {
  gen: number;
  input?: { id: number; type: string }[];
}

export const bocfel: Bench = {
  name: 'bocfel',
  run: async (folders) => {
    for (const walkthrough of findWalkthroughs(folders)) {
      const rates: [ours: number[], theirs: number[]] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        rates[0].push(await ourRate(walkthrough));
        rates[1].push(await theirRate(walkthrough));
      }
      const [ours = 0, theirs = 0] = rates.map((each) => Math.round(quantile(each, 0.5)));
      console.log(`  ${walkthrough.name}: ${ours} commands a second against ${theirs}, ${(ours / theirs).toFixed(1)}x`);
    }
  },
};

/** Each side plays the commands and produces their text and status line. Neither stores anything. */
async function ourRate({ bytes, seed, commands }: Walkthrough): Promise<number> {
  const game = await readGameFile(bytes).open({ seed, seedChosen: true, options: {} });
  const host = { print: () => {}, bleep: () => {} } as Partial<Host> as Host;
  const { signal } = new AbortController();
  await game.start(host);
  const start = performance.now();
  for (const text of commands) {
    await game.play({ type: 'line', text }, host, signal);
    game.view();
  }
  return (1000 * commands.length) / (performance.now() - start);
}

/** Bocfel's chance differs from ours, so it strays from the walkthrough, and its clock stops if its game ends. */
async function theirRate({ bytes, commands }: Walkthrough): Promise<number> {
  const build = pathToFileURL(createRequire(import.meta.url).resolve('emglken/build/bocfel.js'));
  const { default: create } = await import(build.href);
  const interpreter = await create({ wasmBinary: readFileSync(new URL('bocfel.wasm', build)) });
  const folders = { storyfile: '/', system_cwd: '/', temp: '/', working: '/' };
  const Dialog = {
    async: true,
    get_dirs: () => folders,
    set_storyfile_dir: () => folders,
    exists: async (path: string) => path === STORY_PATH,
    read: async (path: string) => (path === STORY_PATH ? bytes : null),
    write: async () => {},
    delete: async () => {},
  };
  return new Promise((resolve) => {
    let accept: (event: object) => void;
    let [played, start] = [0, 0];
    const GlkOte = {
      init: (options: { accept: typeof accept }) => {
        accept = options.accept;
        accept({ type: 'init', gen: 0, support: [], metrics: { width: 80, height: 25 } });
      },
      update: ({ gen, input = [] }: Update) => {
        start ||= performance.now();
        const window = input.find(({ type }) => type === 'line')?.id;
        if (window === undefined || played === commands.length) resolve((1000 * played) / (performance.now() - start));
        else accept({ type: 'line', gen, window, value: commands[played++] });
      },
    };
    interpreter.start({ arguments: [STORY_PATH], Dialog, GlkOte });
  });
}
