/** What a story wants from other sites, and which of them the player has allowed it. That is of this device alone. */
import { readStored, writeStored } from '../../store/local-storage.ts';

export interface Want {
  /** An origin. */
  site: string;
  /** Such as "pictures". */
  things: string[];
  /** Scripts, data and pages never may be. */
  mayBeAllowed: boolean;
}

const MOST_SITES = 20;
/** By how the policy's rule begins. */
const ALLOWABLE: Record<string, string> = { img: 'pictures', media: 'sound or video', font: 'fonts', style: 'styles' };
const NEVER: Record<string, string> = { script: 'scripts', frame: 'pages' };
/** It is written into a policy, where `;`, `*` and a space would mean more than a site. */
const PLAIN_SITE = /^https?:\/\/[a-z\d.-]+(:\d+)?$/;

const keyOf = (gameId: string): string => `inglenook-allowed-${gameId}`;

export function allowedSites(gameId: string): string[] {
  const stored = readStored<unknown>(keyOf(gameId));
  return Array.isArray(stored) ? stored.filter((site) => PLAIN_SITE.test(site)) : [];
}

/** Gives the sites that are allowed now. */
export function setAllowed(gameId: string, sites: readonly string[], isAllowed: boolean): string[] {
  const allowed = [...allowedSites(gameId).filter((site) => !sites.includes(site)), ...(isAllowed ? sites : [])];
  writeStored(keyOf(gameId), allowed.length > 0 ? allowed : undefined);
  return allowed;
}

/** The same list, if this adds nothing. A site keeps its place, so that none moves under a finger. */
export function withWant(wants: Want[], address: string, rule: string): Want[] {
  const site = URL.canParse(address) ? new URL(address).origin : '';
  const [type = ''] = rule.split('-');
  const mayBeAllowed = Object.hasOwn(ALLOWABLE, type);
  const thing = (mayBeAllowed ? ALLOWABLE[type] : Object.hasOwn(NEVER, type) && NEVER[type]) || 'data';
  const known = wants.find((want) => want.site === site && want.mayBeAllowed === mayBeAllowed);
  if (!PLAIN_SITE.test(site) || site === location.origin || known?.things.includes(thing)) return wants;
  if (known) return wants.with(wants.indexOf(known), { ...known, things: [...known.things, thing] });
  return wants.length < MOST_SITES ? [...wants, { site, things: [thing], mayBeAllowed }] : wants;
}

/** An address that is safe to hand to the browser, once the player says so. */
export function linkIn(address: string): string | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // Inglenook's own address can name a story to fetch, and a name before an `@` passes for the site.
  if (!url || url.origin === location.origin || url.username || url.password) return undefined;
  return ['https:', 'http:', 'mailto:'].includes(url.protocol) ? url.href : undefined;
}
