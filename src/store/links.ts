import { OWN_RELAY } from '../engine/relay/protocol.ts';
import { deviceChoices } from './device-choices.ts';
import { STORAGE_NAME } from './packed.ts';

/** Where this device last sat as a guest, since a guest's library has no playthrough to go back by. */
export const [useLastTable, changeLastTable] = deviceChoices(`${STORAGE_NAME}-table`, 1, { host: '', hash: '' });

/** An installed app may not be handed the links that are tapped elsewhere, so they can be pasted into it. */
export function hashOfLink(text: string): string | undefined {
  const [, page = '', hash] = /(https?:\/\/[^\s#]+)#((?:\S*&)?(?:table|pair)=[\w-]{43})/.exec(text) ?? [];
  if (!hash || !URL.canParse(page)) return undefined;
  const relay = new URL(OWN_RELAY, page).href;
  const isKnown = new URLSearchParams(hash).has('relay') || relay === new URL(OWN_RELAY, document.baseURI).href;
  return isKnown ? hash : `${new URLSearchParams({ relay })}&${hash}`;
}

/** Goes where the text leads, if it is a whole link to a table or a library. Tells whether it did. */
export function followsLink(text: string): boolean {
  const hash = hashOfLink(text);
  if (hash) location.hash = hash;
  return hash !== undefined;
}

/** Takes a pairing link out of the address, where its key should not stay. */
export function takePairingLink(): string | undefined {
  const { href, hash, pathname } = location;
  if (!new URLSearchParams(hash.slice(1)).has('pair')) return undefined;
  history.replaceState(history.state, '', pathname);
  return href;
}
