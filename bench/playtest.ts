/**
 * Plants dead ends in stories, one at a time, and times the playtester until it finds each. A file in `plants/` names
 * a story, its walkthrough and its plants. A plant `set`s values by their dotted paths, in `file` if the story is a
 * folder, and `blames` is a pattern for the last command of the finding.
 */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { parse, parseDocument } from 'yaml';
import { playtest as run } from '../src/engine/games/world/playtest/world-playtest.ts';
import { DEFAULT_PLAYTEST_SECONDS, type Finding, isFault } from '../src/engine/playtest/protocol.ts';
import { readScript } from '../src/engine/scripts/script.ts';
import type { Bench } from './benches.ts';

const FOLDER = 'bench/plants';

interface Plant {
  file?: string;
  set: Record<string, unknown>;
  blames: string;
}

interface Plot {
  story: string;
  walkthrough: string;
  plants: Record<string, Plant>;
}

export const playtest: Bench = {
  name: 'playtest',
  async run(): Promise<void> {
    const found: boolean[] = [];
    for (const name of readdirSync(FOLDER).sort()) {
      const plot: Plot = parse(readFileSync(join(FOLDER, name), 'utf8'));
      const { seed, steps } = readScript(readFileSync(plot.walkthrough, 'utf8'));
      const walkthrough = steps.flatMap(({ command }) => command ?? []);
      const request = { walkthrough, seed, seconds: DEFAULT_PLAYTEST_SECONDS };

      const { findings, stopped, seconds, moves, coverage } = await run(bytesOf(plot.story), request);
      const faults = findings.filter(isFault);
      console.log(`${plot.story}: ${faults.length} accusations, ${coverage.percent}% reached`);
      console.log(`  ${stopped} after ${seconds} s and ${moves} moves`);
      for (const { message, commands } of faults) console.log(`  ${message}\n    ${commands.join('. ')}`);

      for (const [title, plant] of Object.entries(plot.plants)) {
        const isPlanted = ({ type, commands }: Finding): boolean =>
          type === 'stuck' && new RegExp(plant.blames, 'i').test(commands.at(-1) ?? '');
        const enough = new AbortController();
        const report = await run(bytesOf(plot.story, plant), request, {
          signal: enough.signal,
          found: (finding) => isPlanted(finding) && enough.abort(),
        });
        const commands = report.findings.find(isPlanted)?.commands;
        const result = commands ? `found in ${commands.length} commands` : 'MISSED';
        console.log(`  ${title}: ${result}, after ${report.seconds} s and ${report.moves} moves`);
        found.push(commands !== undefined);
      }
    }
    console.log(`Found ${found.filter(Boolean).length} of ${found.length}.`);
  },
};

export function bytesOf(story: string, plant?: Plant): Uint8Array {
  const read = (path: string, isPlanted: boolean): Uint8Array => {
    const bytes = new Uint8Array(readFileSync(path));
    if (!plant || !isPlanted) return bytes;
    const document = parseDocument(new TextDecoder().decode(bytes));
    for (const [dotted, value] of Object.entries(plant.set))
      document.setIn(dotted.split('.'), document.createNode(value));
    return new TextEncoder().encode(document.toString({ lineWidth: 0 }));
  };
  if (statSync(story).isFile()) return read(story, true);
  const files = readdirSync(story, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => statSync(join(story, name)).isFile());
  return zipSync(Object.fromEntries(files.map((name) => [name, read(join(story, name), name === plant?.file)])));
}
