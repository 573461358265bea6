import type { DiscoveryRequest, Game, Host, Input, Outcome, Setup } from '../../game.ts';
import type { Verb } from '../../offers/protocol.ts';
import type { Batch } from '../../offers/task.ts';
import { withoutPromptMark } from '../../parser-games/prompt-mark.ts';
import { messageOf, Problem } from '../../problem.ts';
import type { View } from '../../protocol.ts';
import { plain } from '../../text.ts';
import { unlessAborted } from '../../unless-aborted.ts';
import type { Explorer } from './discovery/explorer.ts';
import { answerFilePrompt, flushStreams, transferData } from './files.ts';
import { withHeading } from './heading.ts';
import { callTimer, enterLine, knowsWord, pressKey, resumeAfterTimer } from './keyboard.ts';
import { Machine } from './machine.ts';
import { noteHeading, placeOf } from './place.ts';
import { promptOf } from './prompt.ts';
import { readQuetzal } from './quetzal.ts';
import { captureMachine, restoreMachine } from './state.ts';
import { failsChecksum, readStory, releaseOf } from './story.ts';
import { titleInBanner } from './title.ts';

/** A few seconds' work. It is counted, not timed, so that a story is stopped at the same point on every device. */
const INSTRUCTIONS_AN_INPUT = 100_000_000;

export class ZcodeGame implements Game {
  protected readonly machine: Machine;
  #explorer?: Explorer;

  constructor(bytes: Uint8Array, setup: Setup) {
    this.machine = new Machine(readStory(bytes), setup);
  }

  get title(): string | undefined {
    return titleInBanner(this.machine.story);
  }

  get release(): string {
    return releaseOf(this.machine.story);
  }

  /** A bad checksum alone refuses nothing: patched stories have one, and play. */
  async start(host: Host): Promise<void> {
    const suspect = failsChecksum(this.machine.story);
    try {
      await this.runToPrompt(host);
    } catch (error) {
      throw new Problem(
        `This story ${suspect ? 'is corrupt: its checksum is wrong, and it ' : ''}cannot start. ${messageOf(error)}`,
      );
    }
    if (suspect) host.print(plain('error', 'This story’s checksum is wrong, so the file may be corrupt.'));
  }

  async play(input: Input, host: Host): Promise<Outcome> {
    const m = this.machine;
    const { wait } = m;
    if (input.type !== 'line' && input.type !== 'key' && input.type !== 'tick') return { type: 'unclaimed' };
    if (input.type === 'tick') {
      if (wait?.type !== 'line' && wait?.type !== 'key') return { type: 'refused' };
      callTimer(m, wait);
    } else if (input.type === 'key' && wait?.type === 'key') {
      pressKey(m, input.key);
    } else if (input.type === 'line' && wait?.type === 'file') {
      await answerFilePrompt(m, wait, input.text.trim(), host);
    } else {
      const served = input.type === 'line' && (await this.#serveBareWord(input.text, host));
      if (served) return served;
      if (input.type !== 'line' || wait?.type !== 'line') return this.#refuse(host);
      enterLine(m, wait, input.text, input.terminator);
    }
    await this.runToPrompt(host);
    return { type: 'turn' };
  }

  view(): View {
    const m = this.machine;
    const status = m.screen.status();
    return { status, prompt: promptOf(m), place: placeOf(m, status) };
  }

  capture(): Uint8Array {
    return captureMachine(this.machine);
  }

  async restore(state: Uint8Array): Promise<void> {
    restoreMachine(this.machine, state);
  }

  knowsWord(word: string): boolean {
    return knowsWord(this.machine, word);
  }

  async verbs(): Promise<Verb[]> {
    return (await this.#loadExplorer()).verbs();
  }

  checkSave(bytes: Uint8Array): void {
    readQuetzal(bytes, this.machine.story);
  }

  async *discover(request: DiscoveryRequest): AsyncIterable<Batch> {
    if (this.machine.wait?.type === 'key')
      yield (await unlessAborted(import('../../parser-games/keys.ts'), request.signal)).keyBatch(this.view(), request);
    if (request.level === 'off' || this.machine.wait?.type !== 'line') return;
    yield* (await unlessAborted(this.#loadExplorer(), request.signal)).explore(request);
  }

  async #loadExplorer(): Promise<Explorer> {
    this.#explorer ??= new (await import('./discovery/explorer.ts')).Explorer(this.machine);
    return this.#explorer;
  }

  protected async runToPrompt(host: Host): Promise<void> {
    const m = this.machine;
    m.budget = INSTRUCTIONS_AN_INPUT;
    for (let wait = m.run(); ; wait = m.run()) {
      if (wait.type === 'data') await transferData(m, wait, host);
      else if (wait.type === 'timer-returned') resumeAfterTimer(m, wait);
      else {
        const replayed = wait.type === 'line' || wait.type === 'key' ? m.streams.state.replay.shift() : undefined;
        if (replayed === undefined) break;
        this.#showText(host);
        if (wait.type === 'line') {
          host.print(plain('echo', replayed));
          enterLine(m, wait, replayed);
        } else pressKey(m, replayed || 'enter');
      }
    }
    this.#showText(host);
    if (m.bleep) host.bleep(m.bleep);
    m.bleep = undefined;
    await flushStreams(m, host);
  }

  #showText(host: Host): void {
    const { screen } = this.machine;
    const texts = withoutPromptMark(screen.takeText(), promptOf(this.machine));
    noteHeading(this.machine, texts);
    for (const text of texts) host.print(withHeading(text, screen.statusLine?.left));
  }

  /** Players expect UNDO and LOAD to work in stories older than those words, and in any story once it has ended. */
  async #serveBareWord(line: string, host: Host): Promise<Outcome | undefined> {
    const m = this.machine;
    const word = /^\s*(undo|load|restore|restart)\.?\s*$/i.exec(line)?.[1]?.toLowerCase();
    const ended = m.wait?.type === 'ended';
    if (!word || !(ended || ((word === 'undo' || word === 'load') && !knowsWord(m, word)))) return undefined;
    const { ok, message } = await host.request({ type: word === 'undo' || word === 'restart' ? word : 'restore' });
    const storyHasSaves = !ok && word === 'load' && !ended && (await host.files.list('save')).length > 0;
    if (storyHasSaves) return { type: 'meta', next: { type: 'line', text: 'restore' } };
    host.print(plain('system', message));
    return { type: 'meta' };
  }

  #refuse(host: Host): Outcome {
    const reasons = {
      ended: 'The story has ended. You can /undo, /restore or /restart.',
      key: 'The story is waiting for a single key.',
      line: 'The story is waiting for a command.',
      file: 'The story is waiting for a file name.',
    };
    host.print(plain('system', reasons[promptOf(this.machine).type]));
    return { type: 'refused' };
  }
}
