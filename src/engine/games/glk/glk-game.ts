import type { PictureFile } from '../../display/protocol.ts';
import type { DiscoveryRequest, Game, Host, Input, Outcome, Setup } from '../../game.ts';
import type { Verb } from '../../offers/protocol.ts';
import type { Batch } from '../../offers/task.ts';
import type { BasicDiscovery } from '../../parser-games/discovery/basic-discovery.ts';
import { keyBatch } from '../../parser-games/keys.ts';
import { withoutPromptMark } from '../../parser-games/prompt-mark.ts';
import type { TryCommands } from '../../parser-games/trials.ts';
import type { Vocabulary } from '../../parser-games/vocabulary.ts';
import { messageOf, Problem } from '../../problem.ts';
import { isUnprompted, type PlayerInput, type View } from '../../protocol.ts';
import type { SoundFile } from '../../sound/protocol.ts';
import { plain, runsToString, statusToString } from '../../text.ts';
import { unlessAborted } from '../../unless-aborted.ts';
import { finish, firstNotifying, soundingOf } from './channels.ts';
import { Crash } from './crash.ts';
import { withoutEcho } from './echo.ts';
import { eventFor, openingEvent, promptOf } from './events.ts';
import { hostSource, store } from './files.ts';
import type { GlkEvent } from './glkote.ts';
import { statusOf } from './layout.ts';
import { editionOf, Machine } from './machine.ts';
import { placeOf } from './place.ts';
import type { Dictionary, Story } from './story.ts';
import { type TrialPosition, Trials } from './trials.ts';

const WAITING_FOR = {
  ended: 'The story has ended. You can /undo, /restore or /restart.',
  key: 'The story is waiting for a single key.',
  line: 'The story is waiting for a command.',
  file: 'The story is waiting for a file name.',
  pointer: 'The story is waiting for a link or a click.',
};

/** A story file that an interpreter runs through Glk. */
export class GlkGame implements Game {
  readonly setResourcesAside?: () => void;
  /** With all its resources. */
  readonly #whole: Story;
  readonly #setup: Setup;
  readonly #machine: Machine;
  /** The edition that is running. */
  #story: Story;
  #trials: Trials;
  /** Where trials start from, once the present state has been captured. */
  #position?: TrialPosition;
  #dictionary?: Dictionary;
  #vocabulary?: Vocabulary;
  #discovery?: BasicDiscovery;

  constructor(story: Story, setup: Setup) {
    this.#whole = story;
    this.#story = story;
    this.#setup = setup;
    this.#machine = new Machine(story, setup);
    this.#trials = new Trials(story, setup);
    if (!story.joined) return;
    this.setResourcesAside = () => {
      this.#machine.withoutResources = true;
    };
  }

  /** A bad checksum alone refuses nothing: patched stories have one, and play. */
  async start(host: Host): Promise<void> {
    const { failsChecksum, sounds, joined } = this.#whole;
    const hasSounds = !!sounds && sounds.numbers.length > 0;
    // A story asks once, as it starts, whether it has sound. So moves that were played without it replay without it.
    const isWhole = joined ? !this.#machine.withoutResources : hasSounds && !!host.hasSound?.();
    this.#run(isWhole ? this.#whole : this.#bare);
    try {
      await this.#machine.reset();
      await this.#step(openingEvent(isWhole && hasSounds), host);
    } catch (error) {
      const fault = failsChecksum ? 'is corrupt: its checksum is wrong, and it cannot' : 'cannot';
      throw new Problem(`This story ${fault} start. ${messageOf(error)}`);
    }
    if (failsChecksum) host.print(plain('error', 'This story’s checksum is wrong, so the file may be corrupt.'));
    if (sounds?.caveat) host.print(plain('system', sounds.caveat));
  }

  async play(input: Input, host: Host): Promise<Outcome> {
    if (input.type === 'slash' || input.type === 'edits' || input.type === 'failed' || input.type === 'seat')
      return { type: 'unclaimed' };
    if (input.type === 'finished') return this.#finish(input.start, host);
    const gesture = input.type === 'gesture' ? input.gesture : undefined;
    if (gesture?.type === 'focus') {
      this.#machine.screen.focus = gesture.window;
      this.#position = undefined;
      return { type: 'meta' };
    }
    const event = eventFor(input, this.#machine.screen);
    // A key hurries a story that waits only for a sound, which on the command line would never end.
    const isStalled = !event && input.type === 'key' && this.#machine.screen.requests.length === 0;
    const hurried = isStalled ? firstNotifying(this.#machine.screen.channels) : undefined;
    if (hurried !== undefined) return this.#finish(hurried, host);
    if (!event) return this.#turnAway(input, host);

    // A link is a move in its own right, which undo takes back by itself.
    const played = gesture?.type === 'link' ? gesture.label : undefined;
    if (played) host.print(plain('echo', played));
    const typed = event.type === 'line' && event.window === this.#machine.screen.main ? event.value : undefined;
    const { filePrompt } = this.#machine.screen;
    const restores = filePrompt?.use === 'save' && filePrompt.mode === 'read';
    await this.#step(event, host, typed ?? played).catch((error: unknown) => {
      // Saved games carry no checksum, so some damage shows only when the story runs on from one.
      throw restores && error instanceof Crash
        ? new Problem(`That saved game may be corrupt. ${error.message}`)
        : error;
    });
    return { type: event.type === 'timer' || event.type === 'arrange' ? 'meta' : 'turn', played };
  }

  view(): View {
    const { screen } = this.#machine;
    const prompt = promptOf(screen);
    const sounding = this.#story.sounds?.numbers.length ? soundingOf(screen.channels, prompt) : undefined;
    return { status: statusOf(screen), prompt, place: placeOf(this.#machine), ...sounding };
  }

  capture(): Uint8Array {
    const state = this.#machine.capture();
    this.#position ??= { state, tried: new Map() };
    return state;
  }

  async restore(state: Uint8Array): Promise<void> {
    this.#position = undefined;
    if (this.#whole.bare) {
      const { edition, withoutResources } = editionOf(state);
      this.#machine.withoutResources ||= withoutResources;
      const staysBare = edition === undefined && (!this.#whole.joined || this.#machine.withoutResources);
      this.#run(staysBare ? this.#bare : this.#whole);
    }
    return this.#machine.restore(state);
  }

  get release(): string | undefined {
    return this.#story.release;
  }

  knowsWord(word: string): boolean {
    const { words, entry } = this.#readDictionary();
    return words.length === 0 || entry(word) !== undefined;
  }

  async vocabulary(): Promise<Vocabulary> {
    this.#vocabulary ??= { ...this.#readDictionary(), grammar: await this.#story.readGrammar() };
    return this.#vocabulary;
  }

  /** Tries commands from the present position. Once the signal aborts, every trial rejects without being waited for. */
  trials(signal?: AbortSignal): TryCommands {
    this.#position ??= { state: this.#machine.capture(), tried: new Map() };
    return this.#trials.from(this.#position, signal);
  }

  close(): void {
    this.#trials.close();
  }

  checkSave(bytes: Uint8Array): void {
    this.#story.checkSave(bytes);
  }

  picture(number: number): PictureFile | undefined {
    return this.#story.pictures.file(number);
  }

  sound(number: number): SoundFile | undefined {
    return this.#story.sounds?.file(number);
  }

  async verbs(): Promise<Verb[]> {
    return (await import('../../parser-games/verbs.ts')).verbsOf(await this.vocabulary());
  }

  async *discover(request: DiscoveryRequest): AsyncIterable<Batch> {
    const { status, prompt } = this.view();
    if (prompt.type === 'key') yield keyBatch(this.view(), request);
    if (request.level === 'off' || prompt.type !== 'line') return;
    const loading = Promise.all([import('../../parser-games/discovery/basic-discovery.ts'), this.vocabulary()]);
    const [{ BasicDiscovery }, vocabulary] = await unlessAborted(loading, request.signal);
    this.#discovery ??= new BasicDiscovery(vocabulary);
    const scene = { tryCommands: this.trials(request.signal), status: statusToString(status) };
    // Trials are too slow here for the sweep that level `all` makes of Z-code.
    yield* this.#discovery.discover(scene, { ...request, level: 'basic' });
  }

  get #bare(): Story {
    return this.#whole.bare ?? this.#whole;
  }

  #run(story: Story): void {
    if (story === this.#story) return;
    this.#story = story;
    this.#machine.load(story);
    this.#trials.close();
    this.#trials = new Trials(story, this.#setup);
  }

  async #finish(start: number, host: Host): Promise<Outcome> {
    const { channels, ended, filePrompt } = this.#machine.screen;
    const finished = ended || filePrompt ? undefined : finish(channels, start);
    if (finished?.event) await this.#step(finished.event, host);
    return { type: finished ? 'meta' : 'refused' };
  }

  #readDictionary(): Dictionary {
    this.#dictionary ??= this.#story.readDictionary();
    return this.#dictionary;
  }

  async #step(event: GlkEvent, host: Host, echo?: string): Promise<void> {
    const { texts, writings } = await this.#machine.step(event, hostSource(host, this.#story));
    // A quick timer would otherwise start discovery afresh for ever.
    if (event.type !== 'timer' || texts.length > 0) this.#position = undefined;
    const reply = echo === undefined ? texts : withoutEcho(texts, echo);
    // A story that interrupts its prompt for a tick, a resize or a sound, and then only prompts again, has said nothing.
    const interrupts = ['timer', 'arrange', 'sound', 'volume'].includes(event.type);
    for (const text of withoutPromptMark(reply, promptOf(this.#machine.screen))) {
      const words = runsToString(text.runs);
      const idle = interrupts && this.view().prompt.type === 'line' && words.trim() === '';
      if (text.newPage || (words !== '' && !idle)) host.print(text);
    }
    await store(writings, host);
  }

  async #turnAway(input: PlayerInput, host: Host): Promise<Outcome> {
    if (isUnprompted(input)) return { type: 'refused' };
    const { type } = promptOf(this.#machine.screen);
    const word = type === 'ended' && input.type === 'line' && input.text.trim().toLowerCase();
    if (word === 'undo' || word === 'restart' || word === 'restore') {
      host.print(plain('system', (await host.request({ type: word })).message));
      return { type: 'meta' };
    }
    host.print(plain('system', WAITING_FOR[type === 'key' && input.type === 'key' ? 'pointer' : type]));
    return { type: 'refused' };
  }
}
