/**
 * Keeps the browser's history and the screen in step, so that reload, Back and bookmarks work. The library, each
 * playthrough and each story in the studio have an entry, and each open sheet has one more at the same address.
 */
import type { OpenSource } from '../engine/library/protocol.ts';
import { PACKED_GAME } from './packed.ts';
import { open, switchTo } from './play.ts';
import { type PlayerState, usePlayer } from './player.ts';
import { closeSheetsAbove, useSheets } from './sheets.ts';

/** The address as it was last followed or written. */
let known = '';
/** What the address named, while that is opening. Whatever comes of it takes that entry's place. */
let addressed: OpenSource[] = [];
/** The page has itself gone back, off the entries of closed sheets, and has not arrived yet. */
let retreating = false;
let due = false;

export function followHistory(until: AbortSignal): void {
  const subscriptions = [usePlayer.subscribe(notePlayer), useSheets.subscribe(writeSoon)];
  addEventListener('popstate', arrive, { signal: until });
  until.addEventListener('abort', () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  });
  follow();
  writeSoon();
}

export function isAddressed(): boolean {
  return addressed.length > 0;
}

/** A link that the installed app was launched with. One that names no story leaves the screen as it is. */
export function openLink(link: string): void {
  const [source, otherwise] = sourcesIn(link);
  // A table is known by its address, and so is a library to pair with.
  if (source?.type === 'table' || afterHash('pair', link)) location.href = link;
  else if (source) open(source, otherwise);
}

/** Best first. With both a playthrough and a story, a link still works on a device that lacks the playthrough. */
function sourcesIn(link: string): OpenSource[] {
  if (PACKED_GAME) return [{ type: 'address', address: PACKED_GAME.address }];
  if (afterHash('table', link)) return [{ type: 'table', link }];
  const id = afterHash('play', link);
  const story = new URL(link).searchParams.get('story');
  const sources: OpenSource[] = id ? [{ type: 'playthrough', id }] : [];
  if (!story) return sources;
  const isBundledId = /^[a-z0-9-]+$/.test(story);
  const address = isBundledId || !URL.canParse(story, link) ? story : new URL(story, link).href;
  return [...sources, { type: 'address', address }];
}

function afterHash(key: string, link: string = location.href): string | undefined {
  return new URLSearchParams(new URL(link).hash.slice(1)).get(key) || undefined;
}

function sheetEntries(): number {
  return history.state?.sheets ?? 0;
}

function arrive(): void {
  const stayed = location.href === known;
  if (!stayed && !PACKED_GAME) follow();
  else if (!retreating) closeSheetsAbove(sheetEntries());
  retreating = false;
  writeSoon();
}

function follow(): void {
  known = location.href;
  closeSheetsAbove(0);
  const sources = sourcesIn(known);
  switchTo(...sources);
  if (!sources[0]) usePlayer.setState({ writing: afterHash('write') });
  addressed = usePlayer.getState().inFlight?.type === 'open' ? sources : [];
}

/** A story that is opened meanwhile in some other way is not the one that the address names. */
function notePlayer({ inFlight }: PlayerState): void {
  if (inFlight?.type === 'open' && !addressed.includes(inFlight.source)) addressed = [];
  writeSoon();
}

/** After the render, by when the sheets of a screen that has gone have gone with it. */
function writeSoon(): void {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    if (!retreating) write();
  });
}

function write(): void {
  const { snapshot, inFlight, writing } = usePlayer.getState();
  const { length: sheets } = useSheets.getState().sheets;
  const opening = inFlight?.type === 'open';
  const agrees = snapshot
    ? (afterHash('table') ?? afterHash('play')) === snapshot.id
    : !sourcesIn(location.href)[0] && afterHash('write') === writing;
  const moved = !agrees && !opening && !PACKED_GAME;
  // A new screen takes the place of the lowest sheet's entry.
  const surplus = sheetEntries() - (moved ? 1 : sheets);
  if (surplus > 0) {
    retreating = true;
    history.go(-surplus);
    return;
  }
  if (moved) {
    const story = isAddressed() && snapshot ? location.search : '';
    const address =
      location.pathname + story + (snapshot ? `#play=${snapshot.id}` : writing ? `#write=${writing}` : '');
    history[isAddressed() || sheetEntries() > 0 ? 'replaceState' : 'pushState'](null, '', address);
    known = location.href;
  }
  if (!opening) addressed = [];
  for (let depth = sheetEntries() + 1; depth <= sheets; depth++) history.pushState({ sheets: depth }, '');
  const title = snapshot ? `${snapshot.title} · Inglenook` : 'Inglenook';
  if (!PACKED_GAME && (snapshot || !writing)) document.title = title;
}
