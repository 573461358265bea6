/** Paths are worked out as addresses under this one. Nothing is ever asked of it. */
const ROOT = 'https://story.invalid/';

/** How an address begins that a script has put together from the parts of the frame's `location`. */
const FROM_LOCATION = /^(?:(?:about:\/*|null)srcdoc\/?|(?:about:\/\/|null)\/)/;

/**
 * The path that an address in the file at `from` names, unless it is another site's. One that the browser has already
 * made whole is under Inglenook's own folder.
 */
export function pathNamedBy(address: string, from: string): string | undefined {
  const folder = /^[^?#]*\//.exec(document.baseURI)?.[0];
  const relative = folder && address.startsWith(folder) ? address.slice(folder.length) : address;
  const written = relative.trim().replace(FROM_LOCATION, '');
  if (/^($|#|data:|blob:)/.test(written) || !URL.canParse(written, ROOT)) return undefined;
  const { origin, pathname } = new URL(written, ROOT + from.replace(/[^/]+/g, encodeURIComponent));
  if (`${origin}/` !== ROOT) return undefined;
  return new URLSearchParams(`path=${pathname.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('path') ?? '';
}
