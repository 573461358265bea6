import type { Extras, Game, Host, Input, Outcome, Setup } from '../../game.ts';
import type { View } from '../../protocol.ts';
import type { SoundFile } from '../../sound/protocol.ts';
import { Sounds } from '../../sound/sounds.ts';
import { plain } from '../../text.ts';
import { Speaker } from './speaker.ts';
import type { DISCARD } from './stack.ts';
import type { ZcodeGame } from './zcode-game.ts';

const NO_RESULT: typeof DISCARD = -1;
/** A routine that runs at a sound's end has less to do than a turn has. */
const INSTRUCTIONS_A_ROUTINE = 10_000_000;

/**
 * For a story whose Blorb has sounds. No other loads this code. It is handed the class that it extends, because an
 * import would split the Z-machine into two downloads for every story.
 */
export function openWithSound(Silent: typeof ZcodeGame, bytes: Uint8Array, setup: Setup, extras: Extras): Game {
  class SoundingGame extends Silent {
    readonly #sounds: Sounds;
    readonly #speaker: Speaker;

    constructor({ resources = [], chunk }: Extras) {
      super(bytes, setup);
      this.#sounds = new Sounds(resources);
      this.#speaker = new Speaker(this.machine, this.#sounds, chunk?.('Loop'));
      this.machine.speaker = this.#speaker;
    }

    override start(host: Host): Promise<void> {
      this.#switchOn(host);
      return super.start(host);
    }

    override async play(input: Input, host: Host): Promise<Outcome> {
      if (input.type === 'finished') return this.#finish(input.start, host);
      if (input.type === 'line' || input.type === 'key') {
        this.#switchOn(host);
        this.#speaker.noteInput();
      }
      return super.play(input, host);
    }

    override view(): View {
      const view = super.view();
      const { type } = view.prompt;
      const sounds = this.#speaker.playing
        .filter(({ repeats }) => type !== 'ended' || repeats !== 'for ever')
        .map((sound) => ({ ...sound, awaited: sound.repeats !== 'for ever' && (type === 'line' || type === 'key') }));
      return this.#sounds.numbers.length > 0 ? { ...view, sounds } : view;
    }

    sound(number: number): SoundFile | undefined {
      return this.#sounds.file(number);
    }

    /** A playthrough that began without sound has it from the first move that is played where it can be heard. */
    #switchOn(host: Host): void {
      if (this.machine.sound || !host.hasSound?.()) return;
      this.#speaker.switchOn();
      if (this.#sounds.caveat) host.print(plain('system', this.#sounds.caveat));
    }

    /** Standard 9.4.4. The routine interrupts the wait for input as a timer's does, but its result means nothing. */
    async #finish(start: number, host: Host): Promise<Outcome> {
      const m = this.machine;
      const read = m.wait;
      if (read?.type !== 'line' && read?.type !== 'key') return { type: 'refused' };
      const routine = this.#speaker.finish(start);
      if (!routine) return { type: routine === undefined ? 'refused' : 'meta' };
      m.wait = undefined;
      m.budget = INSTRUCTIONS_A_ROUTINE;
      m.call(routine, NO_RESULT, 0);
      m.stack.frame.interrupted = read;
      if (m.run().type === 'timer-returned') m.wait = read;
      await this.runToPrompt(host);
      return { type: 'meta' };
    }
  }
  return new SoundingGame(extras);
}
