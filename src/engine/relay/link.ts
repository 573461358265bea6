/** A link carries its key after the `#`, which a browser sends to nobody. */
import { base64urlnopad } from '@scure/base';
import { Problem } from '../problem.ts';
import { KEY_LENGTH } from './keys.ts';
import { OWN_RELAY, type RelayAddress } from './protocol.ts';

export interface Invitation {
  key: Uint8Array;
  relay: RelayAddress;
}

/** `purpose` is the name that the key goes under. */
export function linkTo(purpose: string, { key, relay }: Invitation, site: string): string {
  const parts = new URLSearchParams();
  if (relay.address) parts.set('relay', relay.address);
  if (relay.token) parts.set('token', relay.token);
  // Last, so that a link which is cut short anywhere is known to be.
  parts.set(purpose, base64urlnopad.encode(key));
  const { origin, pathname } = new URL(site);
  return `${origin}${pathname}#${parts}`;
}

/** A message may have put anything after it. The relay of a link from another site is that site's. */
export function readLink(purpose: string, link: string, site: string): Invitation {
  const [page = '', hash = ''] = (/\S*#\S*/.exec(link)?.[0] ?? '').replace(/^[<("]+|[>)".,]+$/g, '').split('#');
  const parts = new URLSearchParams(hash);
  const key = keyIn(/^[\w-]*/.exec(parts.get(purpose) ?? '')?.[0] ?? '');
  if (key?.length !== KEY_LENGTH) throw new Problem('That link is not whole. Ask for it again, and copy all of it.');
  const own = URL.canParse(page) ? new URL(OWN_RELAY, page).href : '';
  const address = parts.get('relay') ?? (own === new URL(OWN_RELAY, site).href ? '' : own);
  return { key, relay: { address, token: parts.get('token') ?? undefined } };
}

function keyIn(text: string): Uint8Array | undefined {
  try {
    return base64urlnopad.decode(text);
  } catch {
    return undefined;
  }
}
