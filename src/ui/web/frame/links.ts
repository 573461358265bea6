/** The frame can go nowhere, so each link is handed to the page: another of the story's pages, a file, or an address. */
import { LIMITS } from '../../../engine/games/web/protocol.ts';
import type { OwnFiles } from './own-files.ts';
import type { Tell } from './tell.ts';
import { wrapMethod } from './wrap.ts';

/** An index often does nothing but lead on to the story's real page. */
export function refreshIn(page: Document): { afterMs: number; address: string } | undefined {
  const content = page.querySelector('meta[http-equiv="refresh" i]')?.getAttribute('content') ?? '';
  const [, seconds, address] = /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(content) ?? [];
  return address ? { afterMs: 1000 * Number(seconds), address } : undefined;
}

/** Gives the function that follows an address as a link would. */
export function catchLinks(own: OwnFiles, tell: Tell, turnTo: (page: string) => void): (address: string) => void {
  const offer = (name: string, file: Blob): void => tell({ type: 'download', name: name.slice(-LIMITS.name), file });
  const follow = (address: string, download: string | null = null): void => {
    const path = own.find(address);
    const file = path && own.blobAt(path);
    const fragment = /#(.*)/.exec(address)?.[1];
    if (/^(blob|data):/.test(address))
      void fetch(address).then(async (got) => offer(download || 'download', await got.blob()));
    else if (fragment !== undefined && (address.startsWith('#') || path === own.page)) goToFragment(fragment);
    else if (path && /\.html?$/i.test(path) && download === null) turnTo(path);
    else if (file) offer(download || path.slice(path.lastIndexOf('/') + 1), file);
    else if (/^([a-z]+:|\/\/)/i.test(address)) tell({ type: 'link', address: address.replace(/^\/\//, 'https://') });
  };
  const followLink = (link: Element): void =>
    follow((link.getAttribute('href') ?? link.getAttribute('xlink:href') ?? '').trim(), link.getAttribute('download'));

  // The story's own listeners come first, and any of them may stop the click from going further.
  const onClick = (click: MouseEvent): void => {
    const path = click.composedPath();
    const link = path.find(isLink);
    if (!link) return;
    const over = new AbortController();
    const atEnd = (event: Event): void => {
      const isLast = event.cancelBubble || !event.bubbles || event.currentTarget === window;
      if (event !== click || !isLast || event.defaultPrevented) return;
      event.preventDefault();
      followLink(link);
    };
    for (const each of path) each.addEventListener('click', atEnd, over);
    setTimeout(() => over.abort());
  };
  addEventListener('click', onClick, true);
  // A form has nowhere to go, and a browser would put an error in the story's place.
  addEventListener(
    'submit',
    (event) => (event.target as HTMLFormElement).method === 'dialog' || event.preventDefault(),
  );

  // A script saves a file by clicking a link that is in no document.
  const isLoose = (target: EventTarget): target is Element => isLink(target) && !target.isConnected;
  wrapMethod(HTMLElement.prototype, 'click', (click, _, self) => (isLoose(self) ? followLink(self) : click()));
  wrapMethod(HTMLAnchorElement.prototype, 'dispatchEvent', (dispatch, [event], self) =>
    event?.type === 'click' && isLoose(self) ? followLink(self) : dispatch(event),
  );
  window.open = (address = '') => {
    follow(String(address));
    return null;
  };
  return follow;
}

function isLink(target: EventTarget): target is Element {
  return target instanceof Element && target.matches(':is(a, area)[*|href]:not([href^="javascript:" i])');
}

/** It takes the place of the frame's entry in the browser's history, so that Back still leaves the story. */
function goToFragment(fragment: string): void {
  location.replace(`about:srcdoc#${fragment}`);
}
