/** What a sitting can do with a playthrough's past. Loaded when the player first asks for any of it. */
import { BrowserStorage } from '../library/browser-storage.ts';
import { Surveyor } from '../playthrough/map.ts';
import { Outline } from '../playthrough/outline.ts';
import type { Playthrough } from '../playthrough/playthrough.ts';
import type { Errand } from '../playthrough/protocol.ts';
import { readProgress } from '../playthrough/recovery.ts';
import { replay } from '../playthrough/replay.ts';
import { walk } from '../playthrough/walk.ts';
import type { Reply } from '../protocol.ts';

const pasts = new WeakMap<Playthrough, { outline: Outline; surveyor: Surveyor }>();

export function pastOf(playthrough: Playthrough): { outline: Outline; surveyor: Surveyor } {
  const { progress } = playthrough;
  const past = pasts.get(playthrough) ?? { outline: new Outline(progress), surveyor: new Surveyor(progress) };
  pasts.set(playthrough, past);
  return past;
}

export async function runErrand(playthrough: Playthrough, errand: Errand, signal: AbortSignal): Promise<Reply> {
  switch (errand.type) {
    case 'jump':
      return playthrough.jump(errand.moment);
    case 'walk':
      return walk(playthrough, await pastOf(playthrough).surveyor.map(), errand.room, signal);
    case 'replay': {
      const { progress } = await readProgress(
        new BrowserStorage(errand.playthrough, playthrough.progress.origin.gameId),
      );
      return replay(progress, playthrough, signal);
    }
  }
}
