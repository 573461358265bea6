/** Turns each address of one of the story's own files into its blob's, wherever the story may write one. */
import type { OwnFiles } from './own-files.ts';
import { disarm, withoutHiddenTrees } from './seal.ts';
import { wrapConstructor, wrapMethod, wrapSetter } from './wrap.ts';

/** The attributes that load something, and on which elements. A link is followed by `links.ts`. */
const LOADING: Record<string, string | undefined> = {
  src: 'img, audio, video, source, track, script, input',
  srcset: 'img, source',
  poster: 'video',
  background: 'body, table, td',
  href: 'link, image, use, feImage',
  'xlink:href': 'image, use, feImage',
  style: '*',
};
const ATTRIBUTES = Object.keys(LOADING);
const MAY_LOAD = 'style, [src], [srcset], [poster], [background], [*|href], [style*="url(" i]';

/** The page's text, ready to be written into the frame. */
export function adoptPage(own: OwnFiles): string {
  const page = new DOMParser().parseFromString(own.html, 'text/html');
  disarm(page);
  redirectWithin(page, own);
  for (const module of page.querySelectorAll('script[type="module"]:not([src])'))
    module.textContent = own.inScript(module.textContent);
  const map =
    page.querySelector('script[type="importmap"]') ??
    Object.assign(page.createElement('script'), { type: 'importmap' });
  map.textContent = JSON.stringify({ imports: { ...importsIn(map.textContent, own), ...own.importMap() } });
  page.head.prepend(map);
  return withoutHiddenTrees(`<!doctype html>${page.documentElement.outerHTML}`);
}

/** Setting an address starts its load, so it is changed on the way in. The observer catches the ways that are left. */
export function redirectAddresses(own: OwnFiles): void {
  const setters = {
    src: [HTMLImageElement, HTMLMediaElement, HTMLSourceElement, HTMLTrackElement, HTMLScriptElement, HTMLInputElement],
    srcset: [HTMLImageElement, HTMLSourceElement],
    poster: [HTMLVideoElement],
    href: [HTMLLinkElement],
  };
  for (const [name, elements] of Object.entries(setters)) {
    for (const { prototype } of elements)
      wrapSetter<Element>(prototype, name, (set, value, self) => set(redirected(self, name, String(value), own)));
  }
  wrapMethod(Element.prototype, 'setAttribute', (set, [name, value], self) =>
    set(name, redirected(self, String(name).toLowerCase(), String(value), own)),
  );
  wrapSetter(Element.prototype, 'innerHTML', (set, html, self) => {
    set(html);
    redirectWithin(self, own);
  });
  // A script that is written this way is asked for before any observer hears of it.
  wrapMethod(Document.prototype, 'write', (write, parts) => {
    const html = parts.join('');
    const inScripts = (_: string, tag: string, address: string): string => tag + own.addressFor(address);
    write(html.replace(/(<script[^<>]*\ssrc=["']?)([^"'<> ]+)/gi, inScripts));
  });
  wrapMethod(CSSStyleSheet.prototype, 'insertRule', (insert, [rule, at]) => insert(own.inStyles(String(rule)), at));

  const withOwn = (given: unknown[]): unknown[] =>
    given.map((value, index) =>
      index === 0 && (typeof value === 'string' || value instanceof URL) ? own.addressFor(String(value)) : value,
    );
  for (const name of ['Audio', 'Request', 'Worker'] as const) wrapConstructor(name, withOwn);
  wrapConstructor('FontFace', (given) =>
    given.map((value, at) => (at === 1 && typeof value === 'string' ? own.inStyles(value) : value)),
  );
  wrapMethod(window, 'fetch', (fetch, given) => fetch(...withOwn(given)));
  wrapMethod(XMLHttpRequest.prototype, 'open', (open, [method, ...rest]) => open(method, ...withOwn(rest)));

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      const changed = type === 'characterData' ? target.parentElement : target;
      if (changed instanceof Element) redirect(changed, own);
      for (const added of addedNodes) if (added instanceof Element) redirectWithin(added, own);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });
}

function redirectWithin(root: Element | Document, own: OwnFiles): void {
  if (root instanceof Element) redirect(root, own);
  for (const element of root.querySelectorAll(MAY_LOAD)) redirect(element, own);
}

function redirect(element: Element, own: OwnFiles): void {
  for (const name of ATTRIBUTES) {
    const attribute = element.getAttributeNode(name);
    const value = attribute && redirected(element, name, attribute.value, own);
    if (!attribute || value === null || value === attribute.value) continue;
    attribute.value = value;
    if (element.parentElement instanceof HTMLMediaElement) element.parentElement.load();
  }
  // Twine keeps the story's style sheet in one of another type, as text for its format to use.
  if (element.localName !== 'style' || element.getAttribute('type') === 'text/twine-css') return;
  const css = own.inStyles(element.textContent);
  if (css !== element.textContent) element.textContent = css;
}

function redirected(element: Element, name: string, value: string, own: OwnFiles): string {
  const loaders = Object.hasOwn(LOADING, name) && LOADING[name];
  if (!loaders || !element.matches(loaders)) return value;
  if (name === 'style') return own.inStyles(value);
  if (name !== 'srcset') return own.addressFor(value);
  return /\b(data|blob):/.test(value) ? value : value.replace(/(?<=^\s*|,\s*)[^\s,]+/g, (one) => own.addressFor(one));
}

/** A page may have only one map, so its own is joined to ours. */
function importsIn(map: string, own: OwnFiles): Record<string, string> {
  try {
    const imports = Object.entries<string>(JSON.parse(map).imports);
    return Object.fromEntries(imports.map(([name, address]) => [name, own.addressFor(address)]));
  } catch {
    return {};
  }
}
