import type { Setup } from '../../game.ts';
import type { Kind } from '../../kinds.ts';
import { type Opened, Playthrough } from '../../playthrough/playthrough.ts';
import { MemoryStorage } from '../../storage/memory-storage.ts';
import type { Playable, Trying, Tryout } from './trying.ts';

/** A build that can be played, with all that is needed to play it. */
export interface Subject {
  build: Playable;
  kind: Kind;
  trying: Trying<unknown>;
}

export async function tryOut({ build, kind, trying }: Subject, setup: Setup): Promise<Tryout> {
  return trying.open?.(build, setup) ?? { game: await (await kind.load()).open(build.bytes, setup) };
}

/** A playthrough that is kept nowhere. */
export function begin({ build, kind }: Subject, { game }: Tryout, setup: Setup): Promise<Opened> {
  const origin = { gameId: '', kind: kind.id, title: build.about?.title ?? '', setup, createdAt: '' };
  return Playthrough.begin({ game, traits: kind }, build.bytes, origin, { storage: new MemoryStorage() });
}
