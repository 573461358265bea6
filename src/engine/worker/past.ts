/** What an engine can do with a playthrough's past. Loaded when the player first asks for any of it. */

import type { Library } from '../library/library.ts';
import { loadProgress } from '../library/load.ts';
import { Drafter } from '../map/drafter.ts';
import type { DrawnMap } from '../map/protocol.ts';
import { Mapper } from '../playthrough/map.ts';
import { Outline } from '../playthrough/outline.ts';
import type { Playthrough } from '../playthrough/playthrough.ts';
import type { Navigation } from '../playthrough/protocol.ts';
import { replayMoves } from '../playthrough/replay-moves.ts';
import { walk } from '../playthrough/walk.ts';
import type { Reply } from '../protocol.ts';
import { letMessagesIn } from './offer-stream.ts';

interface Past {
  outline: Outline;
  mapper: Mapper;
  drawMap(): Promise<DrawnMap>;
}

const pasts = new WeakMap<Playthrough, Past>();

export function pastOf(playthrough: Playthrough): Past {
  const past = pasts.get(playthrough) ?? newPast(playthrough);
  pasts.set(playthrough, past);
  return past;
}

function newPast({ progress, game, traits }: Playthrough): Past {
  const [mapper, drafter] = [new Mapper(progress), new Drafter(letMessagesIn)];
  const outline = new Outline(progress, traits.typosAreTurns ? game : undefined);
  return { outline, mapper, drawMap: async () => drafter.draw(await mapper.map()) };
}

export async function navigate(
  library: Library,
  playthrough: Playthrough,
  navigation: Exclude<Navigation, { type: 'refresh' | 'table' }>,
  signal: AbortSignal,
): Promise<Reply> {
  switch (navigation.type) {
    case 'jump':
      return playthrough.jump(navigation.moment);
    case 'walk':
      return walk(playthrough, pastOf(playthrough).mapper, navigation.room, signal);
    case 'replay': {
      const old = await loadProgress(library.storageOf(navigation.playthrough, playthrough.progress.origin.gameId));
      return replayMoves(old.progress, playthrough, signal);
    }
  }
}
