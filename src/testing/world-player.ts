/** Plays a world story through a real playthrough, so that undo, chains and offers are the player's own. */
import { readFileSync } from 'node:fs';
import { readGameFile } from '../engine/library/game-file.ts';
import { Playthrough } from '../engine/playthrough/playthrough.ts';
import { readScript } from '../engine/scripts/script.ts';
import { MemoryStorage } from '../engine/storage/memory-storage.ts';
import { textsToString } from '../engine/text.ts';

export const PROVING_GROUND = readFileSync('src/testing/fixtures/proving-ground.yaml', 'utf8');
export const BORROWED_LIGHT = readFileSync('public/games/borrowed-light.yaml', 'utf8');
export const WALKTHROUGH = readScript(
  readFileSync('public/games/borrowed-light.walkthrough.txt', 'utf8'),
).steps.flatMap(({ command }) => command ?? []);

export const bytesOf = (story: string) => new TextEncoder().encode(story);

export async function begin(story: string | Uint8Array = PROVING_GROUND, seed = 1, options = {}) {
  const file = readGameFile(typeof story === 'string' ? bytesOf(story) : story);
  const setup = { seed, seedChosen: true, options };
  const game = await file.open(setup);
  const origin = { gameId: await file.id(), kind: file.kind.id, title: '', setup, createdAt: '' };
  const { playthrough, opening } = await Playthrough.begin({ game, traits: file.kind }, file.bytes, origin, {
    storage: new MemoryStorage(),
  });
  const type = async (line: string) => {
    const { type, texts } = await playthrough.submit({ type: 'line', text: line });
    return { type, turn: playthrough.progress.turn, text: textsToString(texts.filter(({ role }) => role !== 'echo')) };
  };
  /** Commands are parted by " | ". */
  const play = async (commands: string) => {
    const replies = [];
    for (const line of commands.split(' | ')) replies.push(await type(line));
    return replies;
  };
  const last = async (commands: string) => (await play(commands)).at(-1) as Awaited<ReturnType<typeof type>>;
  return { game, playthrough, opening: textsToString(opening.texts), type, play, last };
}

export const play = async (commands: string, story?: string) => (await begin(story)).play(commands);
export const last = async (commands: string, story?: string) => (await begin(story)).last(commands);
