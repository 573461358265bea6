import { readBlorb } from '../../formats/blorb.ts';
import { withStory } from '../../formats/resource-blorb.ts';
import type { Game, Setup } from '../../game.ts';
import { Problem } from '../../problem.ts';
import type { GameFile } from '../game-file.ts';

/** Opens a story with the Blorb that was joined to it or, if that has been damaged, without. */
export async function openWithResources(file: GameFile, blorb: Uint8Array, setup: Setup): Promise<Game> {
  const { open } = await file.kind.load();
  try {
    return await open(file.bytes, setup, { ...readBlorb(withStory(blorb, file.bytes)), joined: true });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return file.open(setup);
  }
}
