import type { Story } from 'inkjs';
import { choiceMeant, choicesWith } from '../../choices.ts';
import type { PictureFile, Text } from '../../display/protocol.ts';
import { damagedState } from '../../formats/state-version.ts';
import type { Game, Host, Input, Outcome } from '../../game.ts';
import type { View } from '../../protocol.ts';
import type { SoundFile } from '../../sound/protocol.ts';
import { plain } from '../../text.ts';
import { aboutStory } from './about.ts';
import { unmarked } from './markup.ts';
import { pictureNumbered, SOUND_NAME, soundNumbered, soundNumberIn } from './media.ts';
import type { Program } from './program.ts';
import { type Line, Runner, StoryFailure, wordedPlace } from './runner.ts';
import { pack, type SavedGame, unpack } from './saved-game.ts';
import { SILENCE, type Sounding, withSound } from './sounding.ts';
import type { StoryFiles } from './story-files.ts';
import { loadState, stateOf } from './story-state.ts';
import { readTag } from './tags.ts';
import { Telling } from './telling.ts';

/** Player commands that need no slash, since a story that is played by choices has no other use for the words. */
const BARE_COMMAND = /^\s*(undo|redo|restart|help|quit|transcript|(save|restore)( .*)?)\s*$/i;
/** A label is sent as a line, which has a limit. */
const LONGEST_LABEL = 5000;
const LARGEST_STATE = 4 * 2 ** 20;
const EMPTY =
  'This story ends before it shows anything. It may be one part of a larger story, or be started by the program that it was written for.';

/** Follows a story as it runs. */
export interface Witness {
  /** The story has just printed a line, whose pieces are its output. */
  line(story: Story): void;
  failure(failure: StoryFailure): void;
}

export class InkGame implements Game {
  readonly title: string | undefined;
  readonly story: Story;
  readonly #author: string | undefined;
  readonly #files: StoryFiles;
  readonly #hasSounds: boolean;
  readonly #runner: Runner;
  readonly #witness: Witness | undefined;
  #saved: SavedGame;

  constructor(program: Program, files: StoryFiles, seed: number, witness?: Witness) {
    ({ title: this.title, author: this.#author } = aboutStory(files));
    this.story = program();
    this.#files = files;
    this.#hasSounds = files.entries.some(({ path }) => SOUND_NAME.test(path));
    this.#witness = witness;
    this.#runner = new Runner(this.story);
    this.#reset(seed);
    this.#saved = { story: stateOf(this.story), sounding: this.#withPageMusic(SILENCE) };
  }

  async start(host: Host): Promise<void> {
    const hasTold = await this.#goOn(host);
    if (!hasTold && this.#labels().length === 0) host.print(plain('system', EMPTY));
  }

  async play(input: Input, host: Host, signal: AbortSignal): Promise<Outcome> {
    if (input.type === 'slash') return { type: 'unclaimed' };
    if (input.type !== 'line') return { type: 'refused' };
    const labels = this.#labels();
    const index = choiceMeant(input.text, labels);
    if (index !== undefined) {
      this.story.ChooseChoiceIndex(index);
      await this.#goOn(host, signal);
      return { type: 'turn', played: labels[index] };
    }
    if (BARE_COMMAND.test(input.text)) return { type: 'meta', next: { type: 'line', text: `/${input.text.trim()}` } };
    host.print(plain('system', adviceOn(input.text, labels)));
    return { type: 'refused' };
  }

  view(): View {
    const [choices, { playing }] = [this.#labels(), this.#saved.sounding];
    const line = { left: this.title ?? '', right: this.#author ? `by ${this.#author}` : '' };
    return {
      status: line.left || line.right ? { line } : {},
      prompt: choices.length > 0 ? { type: 'choice', choices } : { type: 'ended' },
      ...(this.#hasSounds && { sounds: playing }),
    };
  }

  echoOf(line: string): Text {
    const labels = this.#labels();
    return plain('echo', labels[choiceMeant(line, labels) ?? -1] ?? line);
  }

  picture(number: number): PictureFile | undefined {
    return pictureNumbered(this.#files, number);
  }

  sound(number: number): SoundFile | undefined {
    return soundNumbered(this.#files, number);
  }

  capture(): Uint8Array {
    return pack(this.#saved);
  }

  async restore(state: Uint8Array): Promise<void> {
    const saved = unpack(state);
    try {
      this.#settle(saved);
    } catch {
      this.#settle(this.#saved);
      throw damagedState();
    }
  }

  #labels(): string[] {
    return this.story.currentChoices.map(({ text }) => unmarked(text).slice(0, LONGEST_LABEL) || '…');
  }

  #reset(seed: number): void {
    this.story.ResetState();
    this.story.state.storySeed = seed;
  }

  #withPageMusic(sounding: Sounding): Sounding {
    const { pageMusic } = this.#files;
    return pageMusic ? withSound(sounding, soundNumberIn(this.#files, pageMusic), true) : sounding;
  }

  /** Every move starts from a state as it is stored, so play after an undo or a reload cannot differ. */
  #settle(saved: SavedGame): void {
    loadState(this.story, saved.story);
    this.#saved = saved;
  }

  /** Says whether anything was printed. */
  async #goOn(host: Host, signal?: AbortSignal): Promise<boolean> {
    const telling = new Telling(this.#files, this.#saved.sounding);
    try {
      for await (const line of this.#runner.lines(signal)) this.#tell(line, telling);
    } catch (error) {
      if (error instanceof StoryFailure) this.#witness?.failure(error);
      throw error;
    }
    const story = stateOf(this.story);
    if (story.json.length > LARGEST_STATE) throw new StoryFailure('Its variables have grown past 4 MB.', undefined);
    this.#settle({ story, sounding: telling.sounding });
    for (const text of telling.texts) host.print(text);
    const { ranOut } = this.#runner;
    if (ranOut)
      host.print(
        plain('system', `The story runs out${wordedPlace(ranOut.where) || ' here'}, with no choice and no ending.`),
      );
    return !!ranOut || telling.texts.some(({ runs }) => runs.length > 0);
  }

  #tell(line: Line, telling: Telling): void {
    this.#witness?.line(this.story);
    telling.tell(line);
    if (!line.tags.some((tag) => readTag(tag).name === 'restart')) return;
    this.#reset(this.story.state.storySeed + 1);
    this.#runner.ranOut = undefined;
    telling.clear();
    telling.sounding = this.#withPageMusic({ ...telling.sounding, playing: [] });
  }
}

function adviceOn(line: string, labels: readonly string[]): string {
  if (labels.length === 0) return 'The story has ended. You can undo, restore or restart.';
  const [near, rival] = choicesWith(line, labels);
  if (near !== undefined && rival === undefined) return `To choose “${labels[near]}”, type ${near + 1}.`;
  return labels.length === 1
    ? 'There is one choice. Type 1, or all its words.'
    : `Choose by a number from 1 to ${labels.length}, or by all of a choice’s words.`;
}
