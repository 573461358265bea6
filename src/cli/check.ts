import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { decodeText } from '../engine/formats/text-file.ts';
import type { Mistake } from '../engine/game.ts';
import { KINDS, likelyKindOf } from '../engine/kinds.ts';
import { bytesIn, type Candidate, candidatesIn, type NamedBytes } from '../engine/library/archive.ts';
import { Problem } from '../engine/problem.ts';
import { count } from '../engine/text.ts';
import { candidatesInFolder, folderAsOneGame, NEEDS_PAGE, pathOfGame, readWhole, statOf } from './game-argument.ts';
import { concerning } from './read-file.ts';
import { say } from './terminal-text.ts';

const HAS_TITLE = /\btitle["']?\s*:/;

export function check(): Command {
  return new Command('check')
    .description('list the mistakes in a world story, an Ink story or a scenario, and exit 1 if there are any')
    .argument('<story>', 'a story’s or scenario’s file, folder or zip, or a bundled story’s id')
    .action(run);
}

async function run(story: string): Promise<void> {
  let found = 0;
  for (const { name, bytes } of await concerning(story, () => sourcesAt(story))) {
    for (const { file, line, column, severity, message } of await concerning(name, () => mistakesIn(bytes, name))) {
      say(
        `${file === undefined ? name : join(dirname(pathOfGame(name)), file)}:${line}:${column}: ${severity}: ${message}`,
      );
      found++;
    }
  }
  say(found === 0 ? 'No mistakes found.' : `${count(found, 'mistake')} found.`);
  if (found > 0) process.exitCode = 1;
}

/** Each is named by its main file's path, through any zip that holds it. */
async function sourcesAt(story: string): Promise<NamedBytes[]> {
  const path = pathOfGame(story);
  const bytes = statOf(path)?.isDirectory() ? await folderAsOneGame(path) : await readWhole(path);
  if (!bytes) return sourcesAmong(candidatesInFolder(path), story);
  const whole = { name: story, bytes };
  const candidates = await candidatesIn(whole);
  return candidates.includes(whole) ? [whole] : sourcesAmong(candidates, story);
}

async function sourcesAmong(
  all: Iterable<Candidate> | AsyncIterable<Candidate>,
  holder: string,
): Promise<NamedBytes[]> {
  const sources: NamedBytes[] = [];
  let isInSeveralFiles = false;
  for await (const candidate of all) {
    if (!('paths' in candidate || likelyKindOf(candidate.name)?.check)) continue;
    const bytes = bytesIn(candidate);
    isInSeveralFiles ||= 'paths' in candidate;
    // A part that `include` misspells, or no longer names, is not a story of its own that lacks a title.
    if (isInSeveralFiles && !('paths' in candidate) && !HAS_TITLE.test(decodeText(bytes))) continue;
    if (KINDS.some((kind) => kind.check && kind.recognises(bytes)))
      sources.push({ name: join(holder, candidate.name), bytes });
  }
  if (sources.length === 0) throw new Problem('There is no story or scenario in it.');
  return sources;
}

/** A draft may be too broken for its own kind to recognise, or may look like another's as well. Then its name decides. */
function mistakesIn(bytes: Uint8Array, name: string): Promise<Mistake[]> {
  const claimants = KINDS.filter(({ recognises }) => recognises(bytes));
  if (claimants[0]?.needsPage) throw new Problem(NEEDS_PAGE);
  const candidates = (claimants.length > 0 ? claimants : KINDS).filter((kind) => kind.check);
  const check = (candidates.find((kind) => kind === likelyKindOf(name)) ?? candidates.at(-1))?.check;
  if (!check) throw new Problem('This kind of game cannot be checked. Play it, or try it with “inglenook test”.');
  return check(bytes);
}
