import type { Game, Host, Input, Outcome } from '../game.ts';
import type { Storage } from '../library/storage.ts';
import { messageOf, Problem } from '../problem.ts';
import type { Passage, PlayerInput, Text, View } from '../protocol.ts';
import { count, plain, textsToString } from '../text.ts';
import type { CommandContext, PlayerCommand } from './commands/command.ts';
import { PLAYER_COMMANDS } from './commands/index.ts';
import { Exchange, type Listener, type Reply } from './exchange.ts';
import { createHost } from './host.ts';
import { placeAt } from './place.ts';
import { Progress } from './progress.ts';
import type { Origin, Position } from './records.ts';
import { route } from './route.ts';
import { readPassages } from './transcript.ts';

const MAX_COMMAND_LENGTH = 10_000;
const MAX_CHAIN_STEPS = 1000;

export interface Surroundings {
  storage: Storage;
  listener?: Listener;
}

export interface Opened {
  playthrough: Playthrough;
  opening: Reply;
}

/** One game being played: routes each input, and keeps the game and the timeline in step. One input at a time. */
export class Playthrough {
  readonly progress: Progress;
  readonly #game: Game;
  readonly #surroundings: Surroundings;

  /** Stores nothing unless the game reaches its first prompt. */
  static async begin(game: Game, bytes: Uint8Array, origin: Origin, surroundings: Surroundings): Promise<Opened> {
    const { storage, listener } = surroundings;
    const exchange = new Exchange('start', () => {});
    await game.start(createHost(exchange, storage.files, listener));
    const progress = await Progress.begin(storage, origin, bytes, { ...exchange.endStep(), state: game.capture() });
    await progress.autosave({ type: 'start', text: loggedText(exchange.reply) });
    return { playthrough: new Playthrough(game, progress, surroundings), opening: exchange.reply };
  }

  /** The opening repeats the last turn, to remind the player where they are. */
  static async resume(game: Game, progress: Progress, surroundings: Surroundings): Promise<Opened> {
    await game.restore(progress.place.state);
    const texts = (await readPassages(progress, 1)).flatMap((passage) => passage.texts);
    return { playthrough: new Playthrough(game, progress, surroundings), opening: { type: 'start', texts } };
  }

  private constructor(game: Game, progress: Progress, surroundings: Surroundings) {
    this.#game = game;
    this.progress = progress;
    this.#surroundings = surroundings;
  }

  view(): View {
    return this.#game.view();
  }

  passages(limit: number, beforeTurn?: number): Promise<Passage[]> {
    return readPassages(this.progress, limit, beforeTurn);
  }

  /** Resolves once the result is stored. */
  async submit(input: PlayerInput, signal: AbortSignal = new AbortController().signal): Promise<Reply> {
    if (input.type === 'line' && input.text.length > MAX_COMMAND_LENGTH) {
      const notice = `That command is too long: the limit is ${count(MAX_COMMAND_LENGTH, 'character')}.`;
      return { type: 'refused', texts: [], notice };
    }
    const { listener } = this.#surroundings;
    const exchange = new Exchange('refused', (text: Text) => listener?.text(this.progress.turn + 1, text));
    const { reply } = exchange;
    if (input.type === 'line') this.#echo(input, exchange);

    let next: Input | undefined = input;
    for (let steps = 0; next; steps++) {
      const outcome = await this.#step(next, steps, exchange, signal);
      if (reply.type !== 'turn') reply.type = outcome.type;
      next = outcome.next;
    }
    const text = loggedText(reply);
    const silent = input.type === 'tick' && text === '';
    await this.progress.autosave(silent ? undefined : { input: loggedInput(input), type: reply.type, text });
    return reply;
  }

  #echo(input: PlayerInput & { type: 'line' }, exchange: Exchange): void {
    const { prompt } = this.view();
    const { command } = route(input, prompt);
    if (prompt.type !== 'file' && !input.unlisted) this.progress.addToHistory(input.text);
    if (!command?.offRecord) exchange.print(plain('echo', input.text));
  }

  /** Plays one input and puts it on the timeline. If anything fails, the game is left as it was. */
  async #step(input: Input, stepsSoFar: number, exchange: Exchange, signal: AbortSignal): Promise<Settled> {
    const command = input.type === 'line' && this.view().prompt.type === 'line' ? input.text : undefined;
    let outcome: Settled;
    let state: Uint8Array;
    try {
      if (stepsSoFar >= MAX_CHAIN_STEPS) throw new Problem(`One command may take ${count(MAX_CHAIN_STEPS, 'step')}.`);
      outcome = await this.#dispatch(input, stepsSoFar > 0, exchange, signal);
      state = this.#game.capture();
    } catch (error) {
      state = this.progress.place.state;
      await this.#game.restore(state);
      exchange.withdraw();
      exchange.print(plain('error', `${messageOf(error)} The move was rolled back, and you can play on.`));
      outcome = { type: 'refused' };
    }
    const step = { ...exchange.endStep(), state };
    if (outcome.type === 'turn') await this.progress.addTurn(step, command);
    else if (step.texts.length + step.inputs.length > 0) this.progress.addToHead(step);
    return outcome;
  }

  async #dispatch(input: Input, chained: boolean, exchange: Exchange, signal: AbortSignal): Promise<Settled> {
    const { toGame, command, argument } = route(input, this.view().prompt);
    if (toGame) {
      exchange.record(
        toGame.type === 'tick' ? { type: 'ticks', count: 1 } : { ...toGame, ...(chained && { chained }) },
      );
      const { type, next } = await this.#game.play(toGame, this.#host(exchange), signal);
      if (type !== 'unclaimed') return { type: type === 'turn' && input.type === 'tick' ? 'meta' : type, next };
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

  #host(exchange: Exchange): Host {
    const { storage, listener } = this.#surroundings;
    return createHost(exchange, storage.files, listener, this.#context(exchange));
  }

  #context(exchange: Exchange): CommandContext {
    return {
      progress: this.progress,
      reply: exchange.reply,
      commands: PLAYER_COMMANDS,
      view: () => this.view(),
      jump: async (position: Position) => {
        const place = await placeAt(this.progress.timeline, position);
        await this.#game.restore(place.state);
        await this.progress.moveTo(place);
        exchange.noteJump();
      },
    };
  }
}

/** An outcome once it is known who claims the input. */
type Settled = Outcome & { type: Exclude<Outcome['type'], 'unclaimed'> };

function loggedInput(input: PlayerInput): string {
  if (input.type === 'line') return input.text;
  const key = input.type === 'key' ? input.key : input.type;
  return [...key].length === 1 ? key : `<${key}>`;
}

function loggedText({ texts, notice }: Reply): string {
  const kept = texts.filter(({ role }) => role !== 'echo' && role !== 'private');
  return textsToString(notice ? [...kept, plain('system', notice)] : kept);
}
