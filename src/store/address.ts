/** Keeps the page's address and the open story in step, so that reload, Back and bookmarks work. */
import type { GameSource } from '../engine/library/protocol.ts';
import { PACKED_GAME } from './packed.ts';
import { close, open } from './play.ts';
import { type PlayerState, usePlayer } from './player.ts';

function sourceInAddress(): GameSource | undefined {
  if (PACKED_GAME) return { type: 'address', address: PACKED_GAME.address };
  const id = new URLSearchParams(location.hash.slice(1)).get('play');
  if (id) return { type: 'playthrough', id };
  const story = new URLSearchParams(location.search).get('story');
  if (!story) return undefined;
  const isBundledId = /^[a-z0-9-]+$/.test(story);
  const absolute = isBundledId || !URL.canParse(story, location.href) ? story : new URL(story, location.href).href;
  return { type: 'address', address: absolute };
}

export function openFromAddress(): void {
  const source = sourceInAddress();
  if (source) open(source);
  else if (usePlayer.getState().snapshot) close();
  // The player is being asked whether to leave, and until they do, the address is still this story's.
  const { leaving, snapshot } = usePlayer.getState();
  if (leaving && snapshot) history.pushState(null, '', addressOf(snapshot));
}

export function updateAddress({ snapshot }: PlayerState, before: PlayerState): void {
  if (PACKED_GAME || snapshot?.id === before.snapshot?.id) return;
  document.title = snapshot ? `${snapshot.title} · Inglenook` : 'Inglenook';
  const opened = before.inFlight?.type === 'open' ? before.inFlight.source : undefined;
  if (JSON.stringify(sourceInAddress()) === JSON.stringify(snapshot && opened)) return;
  history.pushState(null, '', addressOf(snapshot));
}

function addressOf(snapshot: PlayerState['snapshot']): string {
  return snapshot ? `${location.pathname}#play=${snapshot.id}` : location.pathname;
}
