/** Owns the frame that a story runs in, and lets through only well-formed messages, at a bearable rate. */
import script from 'virtual:story-frame';
import { FRAMES, framePolicy } from '../../content-security-policy.ts';
import { type FromFrame, readMessage, type Start } from './messages.ts';

/** Without `allow-same-origin`, the story is a stranger to the page, to its storage and to every other story. */
const SANDBOX = 'allow-scripts allow-modals allow-forms';
const FEATURES = 'autoplay *; fullscreen *';

/** What a story may send in a second. A message counts for one, and for more if it is long, malformed or a restart. */
const BEARABLE = 1000;
const WEIGHT = { perCharacter: 1 / 50_000, malformed: 50, restart: 100 };

export interface FrameListener {
  /** The frame is empty, and wants the story: at first, and whenever the story has it loaded again. */
  ready(): Promise<Start | undefined>;
  message(message: FromFrame): void;
  flooded(): void;
  /** The story took the keyboard from a field in a dialog, where the player may be typing a key. */
  tookKeyboard(): void;
  /** The story tried to take its frame to an address. A browser may have put an error in its place. */
  strayed(address: string): void;
}

export class FrameLink {
  readonly #place: HTMLElement;
  readonly #listener: FrameListener;
  #holder?: { policy: string; loaded: Promise<Document | undefined> };
  #frame?: HTMLIFrameElement;
  #port?: MessagePort;
  #running = new AbortController();
  #load = { since: 0, weight: 0 };

  constructor(place: HTMLElement, listener: FrameListener) {
    this.#place = place;
    this.#listener = listener;
  }

  /** Gives false if the document that holds the frame could not be loaded. */
  async start(title: string, outside: readonly string[]): Promise<boolean> {
    const hadFocus = this.#place.contains(document.activeElement);
    this.stop();
    const { signal } = this.#running;
    const holder = await this.#holderFor(title, outside);
    if (signal.aborted) return true;
    if (!holder) {
      this.#holder = undefined;
      return false;
    }
    const frame = holder.createElement('iframe');
    frame.setAttribute('sandbox', SANDBOX);
    Object.assign(frame, { title, allow: FEATURES, srcdoc: `<!doctype html><script>${script}</script>` });
    holder.defaultView?.addEventListener('message', (event) => this.#onWindowMessage(event), { signal });
    addEventListener('message', () => this.#bears(1), { signal });
    holder.addEventListener('securitypolicyviolation', ({ blockedURI }) => this.#listener.strayed(blockedURI), {
      signal,
    });
    addEventListener('focusout', ({ target }) => this.#guardField(target, signal), { signal });
    this.#frame = holder.body.appendChild(frame);
    if (hadFocus) frame.focus();
    return true;
  }

  /** The story answers with `alive`, unless it is busy. */
  ping(): void {
    this.#port?.postMessage('ping');
  }

  stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.#port?.close();
    this.#frame?.remove();
    this.#port = undefined;
    this.#frame = undefined;
  }

  /** A document's policy can be narrowed but never widened, so each list of sites has a new holder. */
  #holderFor(title: string, outside: readonly string[]): Promise<Document | undefined> {
    const policy = framePolicy(outside);
    if (this.#holder?.policy === policy) return this.#holder.loaded;
    const src = outside.length > 0 ? FRAMES.opened : FRAMES.sealed;
    const element = Object.assign(document.createElement('iframe'), { src, title: `Story: ${title}`, allow: FEATURES });
    const loaded = new Promise<Document | undefined>((resolve) => {
      element.onload = () => {
        const holder = element.contentDocument;
        if (!holder?.documentElement.hasAttribute('data-holds-story')) return resolve(undefined);
        const narrowed = { httpEquiv: 'Content-Security-Policy', content: policy };
        holder.head.append(Object.assign(holder.createElement('meta'), narrowed));
        resolve(holder);
      };
    });
    this.#place.replaceChildren(element);
    this.#holder = { policy, loaded };
    return loaded;
  }

  /** A dialog is modal, so the player cannot have moved into the frame. A page that is blurred and yet has focus has lost it to one. */
  #guardField(field: EventTarget | null, running: AbortSignal): void {
    if (!(field instanceof HTMLElement && field.matches('dialog :is(input, textarea)'))) return;
    const over = new AbortController();
    let hasLeftPage = false;
    addEventListener(
      'blur',
      () => {
        hasLeftPage = true;
      },
      over,
    );
    setTimeout(() => {
      over.abort();
      if (running.aborted || !hasLeftPage || !document.hasFocus()) return;
      this.stop();
      this.#listener.tookKeyboard();
      window.focus();
      field.focus();
    });
  }

  #onWindowMessage(event: MessageEvent): void {
    const isReady = event.source === this.#frame?.contentWindow && event.data === 'ready';
    if (this.#bears(isReady ? WEIGHT.restart : 1) && isReady) void this.#handOver();
  }

  async #handOver(): Promise<void> {
    const { signal } = this.#running;
    const start = await this.#listener.ready();
    if (signal.aborted || !start) return;
    const { port1, port2 } = new MessageChannel();
    this.#port?.close();
    this.#port = port1;
    port1.onmessage = ({ data }) => {
      if (this.#port !== port1) return;
      const message = readMessage(data);
      const weight = message ? 1 + lengthOf(message) * WEIGHT.perCharacter : WEIGHT.malformed;
      if (this.#bears(weight) && message) this.#listener.message(message);
    };
    // A sandboxed frame has no origin to name. It cannot be navigated, so this reaches the story or nothing.
    this.#frame?.contentWindow?.postMessage(start, '*', [port2]);
  }

  #bears(weight: number): boolean {
    const now = performance.now();
    if (now - this.#load.since > 1000) this.#load = { since: now, weight: 0 };
    this.#load.weight += weight;
    if (this.#load.weight <= BEARABLE) return true;
    this.#load.weight = 0;
    this.stop();
    this.#listener.flooded();
    return false;
  }
}

function lengthOf(message: FromFrame): number {
  if (message.type === 'saved') return message.changes.reduce((sum, [, , value]) => sum + (value?.length ?? 0), 0);
  return 'session' in message ? message.session.length : 0;
}
