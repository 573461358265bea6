import { waysFrom } from '../model/ways.ts';
import type { WorldView } from '../model/world.ts';
import { thingsNamed } from './naming.ts';

/** A room's description names this room and its neighbours, so players use those names as if they were things. */
export function commandForPlace(world: WorldView, action: string, words: readonly string[]): string | undefined {
  const looks = action === 'examine' || action === 'search';
  if (!looks && action !== 'enter' && action !== 'go-to') return undefined;
  const ways = waysFrom(world, world.here);
  const [room, ...others] = thingsNamed(world, words, [...new Set([world.here, ...ways.map(({ to }) => to)])]).things;
  if (others.length > 0) return undefined;
  if (room === world.here) return looks ? 'look' : undefined;
  const way = ways.find(({ to }) => to === room);
  return way && `${looks ? 'look' : 'go'} ${way.direction}`;
}
