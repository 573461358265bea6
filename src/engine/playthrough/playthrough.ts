import type { Text } from '../display/protocol.ts';
import { explain } from '../explain.ts';
import { type Game, type Input, type Outcome, OutdatedState, type SeatInput, type Traits } from '../game.ts';
import { Problem } from '../problem.ts';
import { type Passage, type PlayerInput, type Reply, replyOf, type View } from '../protocol.ts';
import { count, plain } from '../text.ts';
import { asideAt } from './asides.ts';
import type { CommandContext, PlayerCommand } from './commands/command.ts';
import { PLAYER_COMMANDS } from './commands/index.ts';
import { leaveFor } from './commands/restore.ts';
import type { Device } from './device.ts';
import { Exchange, echoOf } from './exchange.ts';
import { type Environment, liveHost } from './live-host.ts';
import { logEntry } from './log.ts';
import { editsBeyond } from './marks.ts';
import { Offering } from './offering.ts';
import { afterOpening, type LoadedPosition, loadPosition, standingIn } from './position.ts';
import { Progress } from './progress.ts';
import type { Rebuilder } from './rebuild.ts';
import type { Origin, Position } from './records.ts';
import { isNote, limitPassedBy, nextKey, route, takesMoves } from './route.ts';
import { Timeline } from './timeline.ts';
import { readPassages } from './transcript.ts';

const MAX_CHAIN_STEPS = 1000;

export interface Playable {
  game: Game;
  traits: Traits;
}

export interface Opened {
  playthrough: Playthrough;
  opening: Reply;
}

/** An outcome once it is known who claims the input. */
type Settled = Omit<Outcome, 'type'> & { type: Exclude<Reply['type'], 'start'> };

/** One game being played: routes each input, and keeps the game and the timeline in step. One input at a time. */
export class Playthrough {
  readonly game: Game;
  readonly traits: Traits;
  readonly progress: Progress;
  readonly offering: Offering;
  readonly environment: Environment;
  /** Present if the game has seats. */
  device?: Device;
  #rebuilder?: Rebuilder;
  /** Of a rebuild that the player has not heard of. */
  #remark?: string;

  /** Stores nothing unless the game reaches its first prompt. */
  static async begin(playable: Playable, bytes: Uint8Array, origin: Origin, environment: Environment): Promise<Opened> {
    const { game } = playable;
    const exchange = new Exchange('start');
    await game.start(liveHost(exchange, environment));
    const step = { ...exchange.endStep(), state: game.capture(), ...standingIn(game.view()) };
    const timeline = new Timeline(environment.storage, 0);
    const progress = new Progress(environment.storage, origin, timeline, afterOpening(timeline, origin, step));
    progress.unstoredGame = bytes;
    const playthrough = new Playthrough(playable, progress, environment);
    await playthrough.#takeSeats();
    return { playthrough, opening: await playthrough.#conclude(exchange.reply) };
  }

  /** The opening repeats the last turn, to remind the player where they are. */
  static async resume(playable: Playable, progress: Progress, environment: Environment): Promise<Opened> {
    const playthrough = new Playthrough(playable, progress, environment);
    await playthrough.#restore(progress.current);
    await playthrough.#handBackEdits();
    await playthrough.#takeSeats();
    const texts = (await readPassages(progress, 1)).flatMap((passage) => passage.texts);
    return { playthrough, opening: playthrough.#finish(replyOf('start', { texts })) };
  }

  private constructor({ game, traits }: Playable, progress: Progress, environment: Environment) {
    this.game = game;
    this.traits = traits;
    this.progress = progress;
    this.offering = new Offering(game, progress, () => this.device?.holder);
    this.environment = environment;
  }

  view(): View {
    const view = this.game.view(this.device?.holder);
    return this.device?.isHandingOver ? { ...view, prompt: { type: 'key' } } : view;
  }

  /** Where people share the device, each has a history of their own. */
  get #typist(): Pick<Progress, 'history' | 'addToHistory'> {
    return this.device?.isShared ? this.device : this.progress;
  }

  get history(): readonly string[] {
    return this.#typist.history;
  }

  passages(limit: number, beforeTurn?: number): Promise<Passage[]> {
    return readPassages(this.progress, limit, beforeTurn);
  }

  /** Resolves once the result is stored. */
  async submit(given: PlayerInput | SeatInput, signal?: AbortSignal): Promise<Reply> {
    const heard = (text: Text): void => this.environment.listener?.text?.(this.progress.turn + 1, text);
    const exchange = new Exchange('refused', heard, signal);
    const { reply } = exchange;
    const intercepted = this.device?.intercept(given);
    if (intercepted) return this.#conclude({ ...reply, ...intercepted });
    let input = given;
    if (input.type === 'line') {
      const { prompt } = this.view();
      const limit = limitPassedBy(input.text, prompt);
      if (limit) return replyOf('refused', { notice: limit });
      if ('pause' in prompt && input.text.trim() === '') return this.submit({ type: 'key', key: 'enter' }, signal);
      if (prompt.type === 'choice')
        input = { ...input, text: (await import('../choices.ts')).asChosen(input.text, prompt.choices) };
      if (this.traits.takesNotes && isNote(input.text, prompt)) return this.#note(input);
      if (prompt.type !== 'file' && !input.unlisted) this.#typist.addToHistory(input.text);
      if (!route(input, this.game).command?.offRecord) exchange.print(echoOf(input.text, this.game));
    }

    let next: Input | undefined = input;
    for (let steps = 0; next; steps++) {
      const outcome = await this.#step(next, steps, exchange);
      if (reply.type !== 'turn') reply.type = outcome.type;
      if (outcome.storeFirst) await this.progress.autosave();
      next = outcome.next ?? (outcome.type === 'turn' ? nextKey(next, () => this.view().prompt) : undefined);
    }
    return this.#conclude(reply, input);
  }

  /** Goes to any moment, on any branch. */
  async jump(moment: number): Promise<Reply> {
    const exchange = new Exchange('meta');
    await leaveFor(this.#context(exchange), { moment });
    exchange.reply.notice = `You are at turn ${this.progress.turn}.`;
    return this.#conclude(exchange.reply);
  }

  #note(input: PlayerInput & { type: 'line' }): Promise<Reply> {
    this.progress.marks.addNote(this.progress.current.moment.id, input.text.trim());
    return this.#conclude(replyOf('meta', { notice: 'Noted.', rewound: true }), input);
  }

  async #conclude(reply: Reply, input?: PlayerInput | SeatInput): Promise<Reply> {
    if (reply.rewound) await this.#handBackEdits();
    this.#finish(reply);
    const isSecret = this.device?.isShared && input && reply.type !== 'turn';
    await this.progress.autosave(isSecret ? logEntry({ ...reply, texts: [] }) : logEntry(reply, input));
    return reply;
  }

  async #takeSeats(): Promise<void> {
    const { game, progress, environment } = this;
    const holder = environment.sameHands ? progress.holder : undefined;
    if (game.seats) this.device = new (await import('./device.ts')).Device(game.seats, holder);
  }

  /** Plays one input and puts it on the timeline. If anything fails, the game is left as it was. */
  async #step(input: Input, stepsSoFar: number, exchange: Exchange): Promise<Settled> {
    const { game, progress } = this;
    const [from, editsBefore] = [progress.current, game.edits?.() ?? {}];
    const typed = input.type === 'line' && takesMoves(this.view().prompt) ? input.text : undefined;
    const command = input.type === 'key' ? input.choice : typed;
    const putBack = async (): Promise<void> => {
      await this.#restore(from);
      progress.current = from;
      exchange.noteJump();
    };
    let outcome: Settled;
    let state: Uint8Array;
    try {
      if (stepsSoFar >= MAX_CHAIN_STEPS) throw new Problem(`One command may take ${count(MAX_CHAIN_STEPS, 'step')}.`);
      outcome = await this.#dispatch(input, stepsSoFar > 0, exchange);
      if (exchange.replaces && outcome.type !== 'turn') await putBack();
      state = exchange.jumped ? progress.current.state : game.capture();
    } catch (error) {
      await putBack();
      exchange.withdraw();
      const cause = explain(error).replace(/[\p{L}\p{N}]$/u, '$&.');
      if (this.traits.showsFailures && input.type !== 'failed') {
        exchange.print(plain('error', cause));
        exchange.endStep();
        await this.#step({ type: 'failed', input, message: cause }, 0, new Exchange('meta'));
        return { type: 'failed' };
      }
      exchange.print(plain('error', `${cause} The move was rolled back, and you can play on.`));
      outcome = { type: 'failed' };
      state = from.state;
    }
    const { replaces, jumped } = exchange;
    const edited = !jumped && input.type !== 'edits' && editsBeyond(editsBefore, game.edits?.() ?? {});
    if (edited) progress.marks.edit(edited);
    const whole = { ...exchange.endStep(), state };
    const step = this.device?.forTheRecord(whole, outcome) ?? whole;
    if (outcome.type === 'turn') {
      await progress.addTurn(
        { ...step, ...standingIn(this.view()) },
        replaces ? replaces.command : (outcome.played ?? command),
      );
      const isAside = this.traits.typosAreTurns && (await asideAt(progress.timeline, progress.current.moment, game));
      if (!isAside) progress.noteMove();
    } else if (step.texts.length + step.inputs.length > 0) progress.addToHead(step);
    return outcome;
  }

  async #dispatch(input: Input, chained: boolean, exchange: Exchange): Promise<Settled> {
    const seat = this.device?.holder;
    const { toGame, command, argument } = route(input, this.game, seat);
    if (toGame) {
      exchange.record(
        toGame.type === 'tick' ? { type: 'ticks', count: 1 } : { ...toGame, ...(chained && { chained }) },
      );
      const host = liveHost(exchange, this.environment, this.#context(exchange));
      const { type, ...more } = await this.game.play(toGame, host, exchange.signal);
      if (type !== 'unclaimed') return { type: type === 'turn' && input.type === 'tick' ? 'meta' : type, ...more };
    }
    if (!command) {
      exchange.print(plain('error', 'There is no such player command. Type /help for the list.'));
      return { type: 'refused' };
    }
    return this.#runCommand(command, argument, exchange);
  }

  async #runCommand(command: PlayerCommand, argument: string, exchange: Exchange): Promise<Settled> {
    const { ok, message } = await command.run(this.#context(exchange), argument);
    if (command.offRecord) exchange.reply.notice = message;
    else exchange.print(plain(ok ? 'system' : 'error', message));
    return { type: 'meta' };
  }

  #context(exchange: Exchange): CommandContext {
    return {
      progress: this.progress,
      offering: this.offering,
      model: this.environment.model,
      cause: (effect) => exchange.cause(effect),
      signal: exchange.signal,
      commands: PLAYER_COMMANDS,
      gameCommands: () => this.game.commands?.() ?? [],
      traits: this.traits,
      view: () => this.view(),
      jump: async (position: Position) => {
        this.device?.beforeJump?.(position);
        const loaded = await loadPosition(this.progress.timeline, position);
        await this.#restore(loaded);
        await this.progress.moveTo(loaded);
        exchange.noteJump();
      },
    };
  }

  async #restore(position: LoadedPosition): Promise<void> {
    try {
      await this.game.restore(position.state);
    } catch (error) {
      if (!(error instanceof OutdatedState)) throw error;
      this.#rebuilder ??= new (await import('./rebuild.ts')).Rebuilder(this.game, this.progress.timeline);
      this.#remark = (await this.#rebuilder.rebuild(position, this.environment.listener, error)) ?? this.#remark;
    }
  }

  /** Edits outlive undo. They come back as an input, so that a branch's record holds all that it was played with. */
  async #handBackEdits(): Promise<void> {
    const edits = this.game.edits && editsBeyond(this.game.edits(), this.progress.marks.edits);
    if (edits) await this.#step({ type: 'edits', edits }, 0, new Exchange('meta'));
  }

  #finish(reply: Reply): Reply {
    const { device, progress, environment } = this;
    const { texts = [], wasPassedOn } = device?.follow(reply) ?? {};
    for (const text of texts) environment.listener?.text?.(progress.turn + 1, text);
    reply.texts.push(...texts);
    if (wasPassedOn) reply.rewound = true;
    if (environment.keepsHolder) progress.holder = device?.holder;
    if (this.#remark) reply.notice = reply.notice ? `${reply.notice} ${this.#remark}` : this.#remark;
    this.#remark = undefined;
    return reply;
  }
}
