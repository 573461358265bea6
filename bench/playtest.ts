/**
 * Plants dead ends in stories, one at a time, and times the playtester until it finds each. A file in `plants/` names
 * a story, its walkthrough and its plants. A plant `set`s values by their dotted paths, in the main file or in the
 * `file` beside it, and `blames` is a pattern for the last command of the finding.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse, parseDocument } from 'yaml';
import { listingOf } from '../src/engine/formats/folder.ts';
import { gather } from '../src/engine/games/world/format/gather.ts';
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

      const { findings, stopped, seconds, moves, coverage } = await run(await bytesOf(plot.story), request);
      const faults = findings.filter(isFault);
      console.log(`${plot.story}: ${faults.length} accusations, ${coverage.percent}% reached`);
      console.log(`  ${stopped} after ${seconds} s and ${moves} moves`);
      for (const { message, commands } of faults) console.log(`  ${message}\n    ${commands.join('. ')}`);

      for (const [title, plant] of Object.entries(plot.plants)) {
        const isPlanted = ({ type, commands }: Finding): boolean =>
          type === 'stuck' && new RegExp(plant.blames, 'i').test(commands.at(-1) ?? '');
        const enough = new AbortController();
        const report = await run(await bytesOf(plot.story, plant), request, {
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

/** The story as a game, with whatever other files it names. */
async function bytesOf(story: string, plant?: Plant): Promise<Uint8Array> {
  const [root, main] = [dirname(story), basename(story)];
  const read = async (name: string): Promise<Uint8Array> => {
    const bytes = new Uint8Array(readFileSync(join(root, name)));
    if (!plant || name !== (plant.file ?? main)) return bytes;
    const document = parseDocument(new TextDecoder().decode(bytes));
    for (const [dotted, value] of Object.entries(plant.set))
      document.setIn(dotted.split('.'), document.createNode(value));
    return new TextEncoder().encode(document.toString({ lineWidth: 0 }));
  };
  const bytes = await read(main);
  return (await gather(main, bytes, { list: listingOf(readdirSync(root)), read }))?.bytes ?? bytes;
}
