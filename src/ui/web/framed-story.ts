/** Keeps a story's frame and its playthrough in step: the frame's moves become turns, and any other move restarts it. */
import { createStore, type StoreApi } from 'zustand';
import {
  type Bookmark,
  type OwnFile,
  type Panel,
  SAVES_ARE_FULL,
  SESSION_IS_FULL,
  UNNAMED_MOVE,
} from '../../engine/games/web/protocol.ts';
import { send } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { useSaveChanges } from '../../store/saves.ts';
import { consult } from './consult.ts';
import { pathNamedBy } from './frame/paths.ts';
import { FrameLink } from './frame-link.ts';
import { HangWatch, hungLastTime } from './hang-watch.ts';
import type { FromFrame, Start } from './messages.ts';
import { MoveQueue } from './move-queue.ts';
import { allowedSites, linkIn, setAllowed, type Want, withWant } from './outside.ts';
import { OwnSaves } from './own-saves.ts';

const MOST_MISSING = 20;

const STOPPED = {
  lastTime: 'This story stopped answering the last time that it was open, so it has not been started.',
  hung: 'The story was stopped, because it was not answering.',
  flooded: 'The story was stopped, because it was sending more than Inglenook can take.',
  tookKeyboard: 'The story was stopped, because it took the keyboard while you were typing elsewhere.',
  strayed: 'The story tried to leave its page, which it may not do.',
  unloaded: 'Part of Inglenook could not be loaded. Check your connection.',
};

export type Offering = { type: 'link'; address: string } | { type: 'download'; name: string; file: Blob };

export interface Standing {
  /** Why the story is not running, if it is not. */
  stopped?: string;
  isHung: boolean;
  /** Why the story's own saves are not stored, for as long as they are not. */
  trouble?: string;
  /** Which limit it has met, until the player has read that. */
  full?: string;
  /** It waits for the player's word. */
  offering?: Offering;
  wants: Want[];
  allowed: string[];
  /** Files that the story names and that did not come with it. */
  missing: string[];
}

export class FramedStory {
  readonly standing: StoreApi<Standing> = createStore<Standing>(() => ({
    isHung: false,
    wants: [],
    allowed: [],
    missing: [],
  }));
  readonly #id: string;
  readonly #link: FrameLink;
  readonly #saves: OwnSaves;
  readonly #moves = new MoveQueue();
  readonly #unsubscribe: () => void;
  #story?: { gameId: string; files: Start['files'] };
  #watch?: HangWatch;
  /** Where the frame is. It is ahead of the playthrough while a move is on its way. */
  #at?: Bookmark;
  /** The id that the playthrough's bookmark has, unless something other than the frame has moved it. */
  #expected?: string;
  /** The frame is loading a page as a move of the story's, made by a link with this label. */
  #arrivingBy?: string;
  #isClosed = false;

  constructor(place: HTMLElement, playthrough: string) {
    this.#id = playthrough;
    this.#link = new FrameLink(place, {
      ready: () => this.#startOf().catch((error: Error) => void this.#stop(error.message)),
      message: (message) => this.#hear(message),
      flooded: () => this.#stop(STOPPED.flooded, true),
      tookKeyboard: () => this.#stop(STOPPED.tookKeyboard),
      strayed: (address) => this.#strayed(address),
    });
    this.#saves = new OwnSaves({
      read: async () => (await consult(playthrough, 'saves')).answer,
      write: async (changes) => {
        await consult(playthrough, 'changeSaves', changes);
        useSaveChanges.setState((count) => count + 1);
      },
      onTrouble: (trouble) => this.standing.setState({ trouble }),
      onFull: () => this.standing.setState({ full: SAVES_ARE_FULL }),
    });
    this.#unsubscribe = usePlayer.subscribe(() => queueMicrotask(() => this.#keepInStep()));
    void this.start(false);
  }

  /** From where the playthrough is. */
  async start(isAsked = true): Promise<void> {
    try {
      if (!this.#story) {
        const { gameId, answer: files } = await consult(this.#id, 'files');
        this.#story = { gameId, files };
        this.standing.setState({ allowed: allowedSites(gameId) });
      }
      if (!isAsked && (await hungLastTime(this.#story.gameId))) this.#stop(STOPPED.lastTime);
      else this.#follow();
    } catch (error) {
      this.#stop((error as Error).message);
    }
  }

  storeSaves(): void {
    void this.#saves.store();
  }

  stopHung(): void {
    this.#stop(STOPPED.hung, true);
  }

  /** The story is started again, since a frame keeps the policy that it began with. */
  allow(sites: readonly string[], isAllowed: boolean): void {
    if (!this.#story) return;
    this.standing.setState({ allowed: setAllowed(this.#story.gameId, sites, isAllowed) });
    if (this.#at) this.#load(this.#at);
  }

  close(): void {
    this.#isClosed = true;
    this.#unsubscribe();
    this.#link.stop();
    this.#watch?.end();
  }

  get #panel(): Panel | undefined {
    const { snapshot } = usePlayer.getState();
    return snapshot?.id === this.#id && !this.#isClosed ? (snapshot.view.panel as Panel) : undefined;
  }

  #follow(): void {
    const panel = this.#panel;
    if (!panel) return;
    this.#moves.clear();
    this.#expected = panel.bookmark.id;
    this.#arrivingBy = undefined;
    this.#load(panel.bookmark);
  }

  #load(at: Bookmark): void {
    const { gameId = '' } = this.#story ?? {};
    this.#at = at;
    this.standing.setState({ stopped: undefined, isHung: false });
    this.#watch?.end();
    this.#watch = new HangWatch(
      gameId,
      () => this.#link.ping(),
      (isHung) => this.standing.setState({ isHung }),
    );
    const title = usePlayer.getState().snapshot?.title ?? '';
    void this.#link.start(title, this.standing.getState().allowed).then((ran) => ran || this.#stop(STOPPED.unloaded));
  }

  #stop(why: string, forCause = false): void {
    this.#link.stop();
    this.#watch?.end(forCause);
    this.#watch = undefined;
    this.#at = undefined;
    this.#moves.clear();
    this.standing.setState({ stopped: why, isHung: false });
  }

  async #startOf(): Promise<Start | undefined> {
    const saves = await this.#saves.read();
    if (!this.#at || !this.#story) return undefined;
    return { files: this.#story.files, saves, bookmark: this.#at, format: this.#fileAt(this.#at.page)?.[2] };
  }

  #fileAt(page: string): OwnFile | undefined {
    return this.#story?.files.find(([path]) => path === page);
  }

  #keepInStep(): void {
    const { inFlight, queue, behind, following, notice } = usePlayer.getState();
    const panel = this.#panel;
    if (!panel || !this.#at || inFlight || queue.length > 0) return;
    if (panel.bookmark.id !== this.#expected) {
      this.#follow();
      return;
    }
    const isTouched = wasTouched();
    // A timer in a tab that the player has left must not play over the one that they are in.
    const report = (behind || following) && !isTouched ? undefined : this.#moves.take(isTouched);
    if (!report) return;
    this.#expected = report.type === 'move' ? report.bookmark.id : report.id;
    send({ type: 'panel', data: report });
    // It was no doing of the player's, so what they were last told stays.
    if (report.type === 'opening') usePlayer.setState({ notice });
  }

  #hear(message: FromFrame): void {
    const { wants, missing } = this.standing.getState();
    switch (message.type) {
      case 'alive':
        this.#watch?.heard();
        break;
      case 'shown':
        if (this.#arrivingBy !== undefined) this.#moved({ session: message.session }, this.#arrivingBy, message.text);
        else if (this.#expected === '') this.#moves.add({ type: 'opening', id: newId(), text: message.text });
        break;
      case 'moved':
        this.#moved({ session: message.session, seed: message.seed }, message.label, message.text);
        break;
      case 'leaving':
        this.#leave(message);
        break;
      case 'saved':
        this.#saves.change(message.changes);
        break;
      case 'full':
        this.standing.setState({ full: message.what === 'saves' ? SAVES_ARE_FULL : SESSION_IS_FULL });
        break;
      case 'blocked':
        this.standing.setState({ wants: withWant(wants, message.address, message.rule) });
        break;
      case 'missing':
        this.standing.setState({ missing: [...new Set([...missing, message.path])].slice(0, MOST_MISSING) });
        break;
      case 'link':
        this.#offerLink(message.address);
        break;
      case 'download':
        this.standing.setState({ offering: message });
    }
    this.#keepInStep();
  }

  #moved(change: Partial<Bookmark>, label: string, text: string): void {
    if (!this.#at) return;
    this.#arrivingBy = undefined;
    this.#at = { ...this.#at, ...change, id: newId() };
    this.#moves.add({ type: 'move', bookmark: this.#at, label, text });
  }

  /** With no page, the frame is loading itself again, which is how most formats restart. */
  #leave({ page, session, seed, label }: FromFrame & { type: 'leaving' }): void {
    if (!this.#at || (page !== undefined && this.#fileAt(page)?.[1].type !== 'text/html')) return;
    this.#at = { ...this.#at, session, seed, page: page ?? this.#at.page };
    if (page !== undefined || this.#fileAt(this.#at.page)?.[2]) this.#arrivingBy = label;
    if (page !== undefined) this.#load(this.#at);
  }

  /** A script set `location`, which nothing in the frame can intercept. */
  #strayed(address: string): void {
    if (!this.#at) return;
    const page = pathNamedBy(address, this.#at.page);
    const isPage = page !== undefined && this.#fileAt(page)?.[1].type === 'text/html';
    const label = this.#arrivingBy ?? (wasTouched() ? UNNAMED_MOVE : '');
    if (isPage) this.#leave({ ...this.#at, type: 'leaving', page, label });
    else {
      this.#stop(STOPPED.strayed);
      this.#offerLink(address);
    }
  }

  #offerLink(written: string): void {
    const address = linkIn(written);
    if (address) this.standing.setState({ offering: { type: 'link', address } });
  }
}

/** Within the last few seconds. */
function wasTouched(): boolean {
  return navigator.userActivation?.isActive ?? true;
}

/** `randomUUID` is missing from a page on plain HTTP. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
