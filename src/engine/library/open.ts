/** Joins the library, which knows what a file is, to the playthrough, which never asks. */
import type { Game, Setup } from '../game.ts';
import type { Environment } from '../playthrough/live-host.ts';
import { type Opened, Playthrough } from '../playthrough/playthrough.ts';
import type { Origin } from '../playthrough/records.ts';
import { Problem } from '../problem.ts';
import type { Storage } from '../storage/storage.ts';
import { ifItIsGame } from './digest.ts';
import { type GameFile, readGameFile } from './game-file.ts';
import { loadProgress } from './load.ts';

export const GAME_IS_DAMAGED = 'The stored copy of this game is missing or damaged. Open its file again to carry on.';

/** The name of the one file among a game's `resources`. */
export const JOINED_BLORB = 'resources.blb';

export interface Beginning {
  /** Gives the title if the game has none of its own. */
  fileName: string;
  /** If it is known already. */
  title?: string;
  source?: string;
  seed?: number;
  options?: Record<string, string>;
  /** In place of a seed and options. */
  setup?: Setup;
}

export async function beginPlaythrough(file: GameFile, how: Beginning, environment: Environment): Promise<Opened> {
  const setup: Setup = how.setup ?? {
    seed: how.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    seedChosen: how.seed !== undefined,
    options: how.options ?? {},
  };
  const game = await openGame(file, setup, environment);
  const origin = {
    gameId: await file.id(),
    kind: file.kind.id,
    title: how.title ?? titleOf(file, game, how.fileName),
    source: how.source,
    setup,
    createdAt: new Date().toISOString(),
  };
  return Playthrough.begin({ game, traits: file.kind }, file.bytes, origin, environment);
}

/** Gets the game's file from somewhere else, if the stored copy of it is missing or damaged. */
export type SpareGame = (origin: Origin) => Promise<Uint8Array | undefined>;

export async function resumePlaythrough(environment: Environment, spare?: SpareGame): Promise<Opened> {
  const { progress, losses, marksAreDamaged } = await loadProgress(environment.storage);
  const { origin } = progress;
  const file = readGameFile(await gameOf(origin, environment.storage, spare), origin.kind);
  const game = await openGame(file, origin.setup, environment);
  const opened = await Playthrough.resume({ game, traits: file.kind }, progress, environment);
  // The state has a copy of the edits.
  if (marksAreDamaged) progress.marks.edit(game.edits?.() ?? {});
  const notice = [...losses, opened.opening.notice].filter(Boolean).join(' ');
  if (notice) opened.opening.notice = notice;
  return opened;
}

async function openGame(file: GameFile, setup: Setup, { storage }: Environment): Promise<Game> {
  const blorb = file.kind.takesResources && (await storage.files.read('resources', JOINED_BLORB).catch(() => {}));
  return blorb ? (await import('./resources/open.ts')).openWithResources(file, blorb, setup) : file.open(setup);
}

async function gameOf(origin: Origin, storage: Storage, spare?: SpareGame): Promise<Uint8Array> {
  const { gameId } = origin;
  const stored = await ifItIsGame(gameId, await storage.readGame(gameId));
  if (stored) return stored;
  const bytes = await ifItIsGame(gameId, await spare?.(origin).catch(() => undefined));
  if (!bytes) throw new Problem(GAME_IS_DAMAGED);
  // Play does not depend on the mending.
  await storage.writeGame(gameId, bytes).catch(() => {});
  return bytes;
}

export function titleOf(file: GameFile, game: Game, fileName: string): string {
  return file.about.title ?? game.title ?? titleFrom(fileName);
}

function titleFrom(fileName: string): string {
  const words = fileName
    .replace(/\.\w{1,6}$/, '')
    .replace(/[_\s-]+/g, ' ')
    .trim();
  return words.replace(/(^| )\p{Ll}/gu, (initial) => initial.toUpperCase()) || 'Untitled';
}
