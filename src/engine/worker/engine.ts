import { explain } from '../explain.ts';
import type { Model } from '../language-model/model.ts';
import { catchUp, isBehind } from '../library/catch-up.ts';
import { type Found, findPlaythrough, type Search } from '../library/find-playthrough.ts';
import type { Library } from '../library/library.ts';
import type { OpenSource } from '../library/protocol.ts';
import type { Listener } from '../playthrough/exchange.ts';
import type { Playthrough } from '../playthrough/playthrough.ts';
import type { Navigation } from '../playthrough/protocol.ts';
import { Problem } from '../problem.ts';
import type {
  FromEngine,
  ModelSettings,
  News,
  PlayerInput,
  Preferences,
  Question,
  Reply,
  Snapshot,
  ToEngine,
  Told,
} from '../protocol.ts';
import { isTimed, isUnprompted, PAGE_TURNS, replyOf } from '../protocol.ts';
import type { Network } from '../relay/network.ts';
import type { RemoteTable } from '../remote-table/remote-table.ts';
import { OfferStream } from './offer-stream.ts';

/** These change the open playthrough, so they take their turn among the inputs. */
const IN_TURN: readonly Question['name'][] = [
  'addNote',
  'nameMoment',
  'removeSave',
  'importFile',
  'removeFile',
  'consult',
];

const MOVED_ON =
  'This story has moved on in another tab. Your last command was not played, and this is where the story stands now.';

/** The engine's side of one tab: takes the store's messages one at a time, and tells it what comes of them. */
export class Engine {
  readonly library: Library;
  preferences: Preferences = { base: '', offerLevel: 'basic', visible: true };
  /** In place of the browser's own. */
  declare network?: Network;
  declare table?: RemoteTable;
  #current?: Found;
  #model?: Model;
  #generation = 0;
  #queue = Promise.resolve();
  #stop = new AbortController();
  #offers?: OfferStream;
  readonly #post: (message: FromEngine) => void;

  constructor(post: (message: FromEngine) => void, library: Library) {
    this.#post = post;
    this.library = library;
    library.onChange(() => void this.announceChange());
  }

  get current(): Found {
    if (!this.#current) throw new Problem('No story is open.');
    return this.#current;
  }

  get open(): Found | undefined {
    return this.#current;
  }

  get search(): Search {
    return {
      library: this.library,
      base: this.preferences.base,
      environment: { listener: this.#listener, model: this.#model, hasSound: true },
      onProgress: (received, total) => this.tell({ type: 'progress', received, total }),
      signal: this.#stop.signal,
    };
  }

  receive(message: ToEngine): void {
    if (message.type === 'stop' || message.type === 'close') this.#stop.abort(new Problem('Stopped.'));
    if (message.type === 'stop') return;
    // It waits for the moves that came before it, but no move waits for it.
    if (message.type === 'question' && !IN_TURN.includes(message.question.name)) {
      void this.#queue.then(() => this.#answer(message.id, message.question));
      return;
    }
    const paused = this.#offers?.cancel();
    this.inTurn(async () => {
      await Promise.all([paused, this.#offers?.cancel()]);
      this.#stop = new AbortController();
      if ('generation' in message) this.#generation = message.generation;
      await this.#handle(message);
    });
  }

  inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      await work().catch((error: unknown) => this.tell({ type: 'problem', problem: told(error) }));
      this.#streamOffers();
    });
  }

  /** Something other than play in this tab has changed the library. */
  async announceChange(): Promise<void> {
    await this.#queue;
    const progress = this.#current?.playthrough.progress;
    this.#post({ type: 'changed', behind: !!this.table || (progress !== undefined && (await isBehind(progress))) });
  }

  /** Tells whether there was anything to catch up with. If it fails, play goes on here, unsaved. */
  async catchUp(): Promise<boolean> {
    const { current } = this;
    const { progress } = current.playthrough;
    if (!progress.conflicted && !(await isBehind(progress))) return false;
    try {
      this.#current = { ...current, playthrough: await catchUp(current.playthrough) };
    } catch (error) {
      progress.unsaved = explain(error);
      return false;
    }
    this.#equip(this.#current.playthrough);
    this.#offers = undefined;
    return true;
  }

  async #handle(message: Exclude<ToEngine, { type: 'stop' }>): Promise<void> {
    switch (message.type) {
      case 'preferences':
        return this.#prefer(message.preferences);
      case 'open':
        return this.#open(message.source);
      case 'input':
        return this.table?.play(message.input, this.#stop.signal) ?? this.#play(message.input);
      case 'question':
        return this.#answer(message.id, message.question);
      case 'close':
        this.#current?.playthrough.game.close?.();
        this.table?.close();
        this.#current = this.table = undefined;
    }
  }

  async #prefer(preferences: Preferences): Promise<void> {
    const before = this.preferences;
    this.preferences = preferences;
    this.table?.wake();
    if (preferences.offerLevel !== before.offerLevel) this.#offers = undefined;
    if (JSON.stringify(preferences.model) !== JSON.stringify(before.model)) {
      void this.#model?.close?.();
      this.#model = await connect(preferences.model);
    }
    if (this.#current) this.#equip(this.#current.playthrough);
  }

  #equip(playthrough: Playthrough): void {
    playthrough.offering.level = this.preferences.offerLevel;
    playthrough.environment.model = this.#model;
  }

  /** If it fails, whatever was open stays open. */
  async #open(source: OpenSource): Promise<void> {
    this.#offers = undefined;
    this.#current?.playthrough.game.close?.();
    const found = source.type === 'table' ? undefined : await findPlaythrough(source, this.search);
    const left = this.table;
    left?.close();
    [this.#current, this.table] = [found, undefined];
    if (found) this.#equip(found.playthrough);
    if (found && !found.playthrough.game.seats?.apart)
      return this.#report({ ...found.opening, texts: found.resumed ? [] : found.opening.texts, rewound: true });
    this.table = await (await import('../remote-table/sit-down.ts')).sitDown(this, source, left);
  }

  async #play(input: PlayerInput | Navigation): Promise<void> {
    const seen = this.current.playthrough.progress.current.moment.id;
    const wasBehind = await this.catchUp();
    if (input.type === 'refresh' || input.type === 'table' || (wasBehind && isUnprompted(input)))
      return this.#report(replyOf('meta', { rewound: true }));
    const { playthrough } = this.current;
    // An edit or a jump means the same from anywhere, but a command answers what was on the screen.
    if (playthrough.progress.current.moment.id !== seen && input.type !== 'panel' && input.type !== 'jump') {
      return this.#report(replyOf('failed', { rewound: true, notice: MOVED_ON }));
    }

    const { signal } = this.#stop;
    const reply =
      input.type === 'jump' || input.type === 'walk' || input.type === 'replay'
        ? await (await import('./past.ts')).navigate(this.library, playthrough, input, signal)
        : await playthrough.submit(input, signal);
    const raced = playthrough.progress.conflicted && (await this.catchUp());
    if (!isTimed(input) || reply.texts.length > 0) this.#offers = undefined;
    await this.#report(wasBehind || raced ? { ...reply, rewound: true } : reply);
  }

  async #answer(id: number, question: Question): Promise<void> {
    try {
      const { answer } = await import('./questions.ts');
      this.#post({ type: 'answer', id, answer: await answer(this, question) });
    } catch (error) {
      this.#post({ type: 'answer', id, problem: told(error) });
    }
  }

  async #report(reply: Reply): Promise<void> {
    const { id, playthrough, forerunner } = this.current;
    const { progress, device } = playthrough;
    const view = playthrough.view();
    // Stray typing must not show a hand, so the page asks for Enter alone.
    if (device?.isHandingOver) view.prompt = { type: 'line', hint: 'Press Enter to see the hand' };
    const passages = reply.rewound ? await playthrough.passages(PAGE_TURNS) : undefined;
    const snapshot: Snapshot = {
      id,
      kind: progress.origin.kind,
      title: view.title ?? progress.origin.title,
      turn: progress.turn,
      revision: progress.revision ?? 0,
      view,
      hasMap: playthrough.traits.hasMap ?? false,
      forerunner: progress.turn === 0 ? forerunner : undefined,
      canRedo: progress.tip !== progress.current.moment.id,
      saveExtension: playthrough.traits.saveExtension,
      history: playthrough.history,
      sharing: device?.isShared ? { holder: device.holder } : undefined,
      hasParser: !!playthrough.traits.hasParser,
      unsaved: progress.unsaved,
    };
    this.tell({ type: 'snapshot', snapshot, reply, passages });
  }

  #streamOffers(): void {
    if (!this.#current || this.table || !this.preferences.visible || this.#offers?.finished) return;
    const { offering } = this.#current.playthrough;
    this.#offers = new OfferStream(offering, (found) => this.tell({ type: 'offers', ...found }));
  }

  readonly #listener: Listener = {
    text: (turn, text) => this.tell({ type: 'text', turn, text }),
    draft: (text) => this.tell({ type: 'draft', text }),
    bleep: (pitch) => this.tell({ type: 'bleep', pitch }),
    rebuilding: (received, total) => this.tell({ type: 'progress', received, total, rebuilding: true }),
    replacing: async () =>
      this.tell({ type: 'passages', passages: await this.current.playthrough.passages(PAGE_TURNS) }),
  };

  tell(news: News): void {
    this.#post({ ...news, generation: this.#generation });
  }
}

async function connect(settings: ModelSettings | undefined): Promise<Model | undefined> {
  return settings && (await import('../language-model/index.ts')).connectModel(settings);
}

function told(error: unknown): Told {
  return { message: explain(error), details: error instanceof Problem ? error.details : [] };
}
