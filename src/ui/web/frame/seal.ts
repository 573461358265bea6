/**
 * Takes away the ways out that no policy covers: WebRTC, hints to connect early, and frames, each of which would have
 * them afresh. This is script against script, so it is a hindrance and no proof. docs/web-stories.md says what is left.
 */
import type { Tell } from './tell.ts';
import { wrapMethod, wrapSetter } from './wrap.ts';

const FRAMES = 'iframe, frame, fencedframe, object, embed';
const HINTS = /preconnect|prefetch|prerender/gi;
/** A shadow tree that the parser makes is hidden from every observer. */
const HIDDEN_TREE = /shadowrootmode/gi;
/** So many in a row, with no pause, are a loop that would keep the player from the page. */
const MOST_DIALOGS = 20;

/** For markup that has been parsed and is not yet in the frame's document. */
export function disarm(root: ParentNode): void {
  for (const link of root.querySelectorAll('link[rel]'))
    link.setAttribute('rel', withoutHints(link.getAttribute('rel')));
  for (const element of root.querySelectorAll('base, meta[http-equiv]')) element.remove();
  for (const frame of root.querySelectorAll<HTMLIFrameElement>('iframe, frame')) {
    frame.dataset.src = frame.getAttribute('src') ?? '';
    for (const name of ['src', 'srcdoc']) frame.removeAttribute(name);
  }
}

export function withoutHiddenTrees(html: string): string {
  return html.replace(HIDDEN_TREE, 'data-shadow');
}

export function seal(tell: Tell): void {
  for (const name of Object.getOwnPropertyNames(window))
    if (/^(webkit)?RTC/.test(name)) Reflect.deleteProperty(window, name);
  removeFrames(tell);
  removeHints();
  limitDialogs();
  leaveFocus();
}

/** A frame starts to load only after the observer has run. What this needs is taken before the story can replace it. */
function removeFrames(tell: Tell): void {
  const { apply } = Reflect;
  const { remove } = Element.prototype;
  const { observe } = MutationObserver.prototype;
  const watch = (root: Document | ShadowRoot, find: (selectors: string) => Element | null): void => {
    const observer = new MutationObserver(() => {
      for (let frame = apply(find, root, [FRAMES]); frame; frame = apply(find, root, [FRAMES])) {
        apply(remove, frame, []);
        const address = frame.getAttribute('data-src') ?? frame.getAttribute('src') ?? '';
        if (address) tell({ type: 'blocked', address: address.slice(0, 200), rule: 'frame-src' });
      }
    });
    apply(observe, observer, [root, { __proto__: null, subtree: true, childList: true }]);
  };
  const findInTree = DocumentFragment.prototype.querySelector;
  watch(document, Document.prototype.querySelector);
  wrapMethod(Element.prototype, 'attachShadow', (attach, [options]) => {
    const root = attach({ ...options, clonable: false });
    watch(root, findInTree);
    return root;
  });
  for (const owner of [Element.prototype, ShadowRoot.prototype, Document]) {
    for (const name of ['setHTMLUnsafe', 'parseHTMLUnsafe']) Reflect.deleteProperty(owner, name);
  }
  let written = '';
  wrapMethod(Document.prototype, 'write', (write, parts) => {
    const html = withoutHiddenTrees(parts.join(''));
    written = written.slice(-HIDDEN_TREE.source.length) + html;
    if (written.search(HIDDEN_TREE) < 0) write(html);
  });
  Document.prototype.writeln = function (...parts: string[]): void {
    this.write(...parts, '\n');
  };
}

/** A hint is acted on the moment that it is in the document, so it is taken out on the way in. */
function removeHints(): void {
  const inMarkup = (html: unknown): unknown =>
    typeof html === 'string'
      ? html.replace(/<link\b[^>]*>/gi, (tag) => (/&#|preconnect|prefetch|prerender/i.test(tag) ? '' : tag))
      : html;
  wrapSetter(HTMLLinkElement.prototype, 'rel', (set, rel) => set(withoutHints(rel)));
  // A change to this list is a change to `rel`, so the story is given the list of a link that is in no document.
  const spare = document.createElement('link').relList;
  Object.defineProperty(HTMLLinkElement.prototype, 'relList', { get: () => spare, set: () => {} });
  wrapMethod(Element.prototype, 'setAttribute', (set, [name, value]) =>
    set(name, /^rel$/i.test(name) ? withoutHints(value) : value),
  );
  for (const name of ['innerHTML', 'outerHTML'])
    wrapSetter(Element.prototype, name, (set, html) => set(inMarkup(html)));
  wrapSetter(ShadowRoot.prototype, 'innerHTML', (set, html) => set(inMarkup(html)));
  wrapMethod(Element.prototype, 'insertAdjacentHTML', (insert, [where, html]) => insert(where, inMarkup(html)));
  wrapMethod(Range.prototype, 'createContextualFragment', (create, [html]) => create(inMarkup(html)));
  wrapMethod(DOMParser.prototype, 'parseFromString', (parse, [html, type]) => parse(inMarkup(html), type));
  wrapMethod(Document.prototype, 'write', (write, parts) => write(inMarkup(parts.join(''))));
}

function withoutHints(rel: unknown): string {
  return String(rel).replace(HINTS, '');
}

/** A story that is not being played has no business with the keyboard. The page stops one that takes it anyway. */
function leaveFocus(): void {
  const ifFocused = (focus: (...given: unknown[]) => void, given: unknown[]): unknown =>
    document.hasFocus() && focus(...given);
  for (const owner of [window, HTMLElement.prototype, SVGElement.prototype]) wrapMethod(owner, 'focus', ifFocused);
}

function limitDialogs(): void {
  let inARow = 0;
  for (const name of ['alert', 'confirm', 'prompt'] as const) {
    wrapMethod(window, name, (show, given) => {
      if (inARow++ === 0)
        setTimeout(() => {
          inARow = 0;
        }, 1000);
      if (inARow > MOST_DIALOGS) throw new Error('This story has opened too many dialogs.');
      return show(...given);
    });
  }
}
