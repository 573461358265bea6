import { choiceMeant } from '../../choices.ts';
import type { PictureFile, Status, Text } from '../../display/protocol.ts';
import type { CommandHelp, DiscoveryRequest, Game, Host, Input, Outcome } from '../../game.ts';
import type { Verb } from '../../offers/protocol.ts';
import type { Batch } from '../../offers/task.ts';
import type { View } from '../../protocol.ts';
import { plain } from '../../text.ts';
import type { Action } from './actions/action.ts';
import { goTo, pathToward } from './actions/moving.ts';
import { AUTHOR_COMMANDS } from './author/commands.ts';
import { type Locate, RuleLog } from './author/rule-log.ts';
import { discover } from './discovery/discover.ts';
import { type Event, Narration } from './language/narration.ts';
import { keepAchievement } from './meta/achievements.ts';
import { type MetaCommand, type Preferences, runAside, wordAside } from './meta/aside.ts';
import { earnedIn } from './model/achievements.ts';
import type { Choice } from './model/differences.ts';
import { sceneIn } from './model/scene.ts';
import type { Story } from './model/story.ts';
import type { Way } from './model/ways.ts';
import { World } from './model/world.ts';
import { chained, type Dialogue, type Heard, hear, SILENCE } from './parser/dialogue.ts';
import { knownTo, verbsOf } from './parser/lexicon.ts';
import { type Held, pack, unpack } from './saved-game.ts';
import { intervene } from './turn/course.ts';
import { openStory, takeChoice, takeTurn } from './turn/turn.ts';
import { viewOf } from './view.ts';

type HeardCommand = Extract<Heard, { type: 'command' }>;

/** What came of a move, with the line that is to follow it. */
interface Move {
  narration: Narration;
  next?: string;
}

export class WorldGame implements Game {
  readonly title: string;
  readonly world: World;
  readonly #warnings: readonly string[];
  readonly #locate: Locate | undefined;
  #preferences: Preferences = { brief: false, clues: [] };
  #dialogue: Dialogue = SILENCE;
  #held: Held | undefined;
  #tried: string[] | undefined;
  #knows?: (word: string) => boolean;
  #verbs?: Verb[];

  /**
   * `warnings` are the author's mistakes that do not stop the story from being played. With a way to `locate` its
   * rules, it is being played by its author, who has commands of their own.
   */
  constructor(story: Story, seed: number, warnings: readonly string[] = [], locate?: Locate) {
    this.title = story.title;
    this.world = new World(story, seed);
    this.#warnings = warnings;
    this.#locate = locate;
  }

  async start(host: Host): Promise<void> {
    if (this.#warnings.length > 0) host.print(plain('system', this.#warnings.join('\n')));
    await this.#move(host, () => ({ narration: openStory(this.world) }), { line: { left: this.title, right: '' } });
  }

  async play(input: Input, host: Host): Promise<Outcome> {
    this.world.effort.renew();
    if (input.type === 'slash') return this.#obeyAuthor(input.text, host);
    if (input.type === 'panel' && Array.isArray(input.data)) return this.#afterAside(...input.data.map(String));
    const goesOn = input.type === 'key' || (input.type === 'line' && input.text.trim() === '');
    if (this.#held && goesOn) return this.#turnPage(this.#held, host);
    if (input.type !== 'line') return { type: 'refused' };
    this.#showHeld(host);
    const choice = this.#choiceIn(input.text);
    return choice ? this.#choose(choice, host) : this.#hear(input.text, host);
  }

  view(): View {
    const view = viewOf(this.world);
    if (!this.#held) return view;
    const prompt = { type: 'key', pause: true, ...(view.prompt.type === 'choice' && { beforeChoice: true }) } as const;
    return { ...view, status: this.#held.status, prompt };
  }

  echoOf(line: string): Text {
    return plain('echo', this.#choiceIn(line)?.label ?? line);
  }

  knowsWord(word: string): boolean {
    this.#knows ??= knownTo(this.world.story);
    return this.#knows(word);
  }

  async verbs(): Promise<Verb[]> {
    this.#verbs ??= verbsOf(this.world.story);
    return this.#verbs;
  }

  picture(number: number): PictureFile | undefined {
    return [...this.world.story.pictures.values()].find(({ shown }) => shown.number === number)?.file;
  }

  commands(): readonly CommandHelp[] {
    return this.#locate ? AUTHOR_COMMANDS : [];
  }

  discover(request: DiscoveryRequest): Iterable<Batch> {
    return this.#held ? [] : discover(this.world, this.#dialogue, request);
  }

  capture(): Uint8Array {
    const [preferences, dialogue, held, tried] = [this.#preferences, this.#dialogue, this.#held, this.#tried];
    return pack({ world: this.world.differences(), preferences, dialogue, held, tried });
  }

  async restore(state: Uint8Array): Promise<void> {
    const { world, preferences, dialogue, held, tried } = unpack(state);
    this.world.restore(world);
    this.#preferences = preferences;
    this.#dialogue = dialogue;
    this.#held = held;
    this.#tried = tried;
  }

  #choiceIn(line: string): Choice | undefined {
    const { choices } = this.world;
    return choices[
      choiceMeant(
        line,
        choices.map(({ label }) => label),
      ) ?? -1
    ];
  }

  async #choose(choice: Choice, host: Host): Promise<Outcome> {
    this.#dialogue = { ...this.#dialogue, ...SILENCE };
    const played = await this.#move(host, () => ({
      narration: takeChoice(this.world, choice, this.#preferences.brief),
    }));
    return { ...played, played: choice.label };
  }

  async #hear(line: string, host: Host): Promise<Outcome> {
    const { world } = this;
    const heard = hear(world, line, this.#dialogue);
    if (heard.type === 'again') return outcome('meta', heard.line);
    if (heard.type === 'command' && heard.command.verb.path === 'meta') {
      // One that was itself an answer, or mended by OOPS, has used up what it answered.
      const afresh = hear(world, line, SILENCE);
      if (afresh.type !== 'command' || afresh.text !== heard.text) this.#dialogue = heard.dialogue;
      return this.#stepAside(heard.command.verb, heard, host);
    }
    if (world.choices.length > 0) return this.#refuse([{ id: 'choice.unknown', number: world.choices.length }], host);
    this.#dialogue = heard.dialogue;
    if (heard.type === 'refusal') return this.#refuse(heard.events, host);
    return world.ending ? this.#refuse([], host) : this.#takeTurn(heard.command.verb as Action, heard, host);
  }

  async #takeTurn(verb: Action, { command, text, rest }: HeardCommand, host: Host): Promise<Outcome> {
    const { world } = this;
    const path = (): Way[] => (verb.id === goTo.id && pathToward(world, command.roles.noun)) || [];
    const pathBefore = path();
    const played = await this.#move(host, () => {
      const { narration, succeeded } = takeTurn(world, { ...command, verb }, this.#preferences.brief);
      if (!succeeded || world.ending || world.choices.length > 0) return { narration };
      const steps = path().length;
      if (steps === 0) return { narration, next: rest };
      // A walk goes on only while it gets nearer, so no rule can keep the player walking for ever.
      return { narration, next: steps < pathBefore.length ? chained(text, rest) : '' };
    });
    const [step] = pathBefore;
    return { ...played, played: step ? world.story.directions.commandFor(step.direction) : text };
  }

  /** Makes a move, and shows its reply as far as the first pause. */
  async #move(host: Host, play: () => Move, status: Status = viewOf(this.world).status): Promise<Outcome> {
    const { world } = this;
    const earlier = new Set(earnedIn(world));
    const { narration, next = '' } = this.#locate ? this.#logged(play, this.#locate) : play();
    for (const id of earnedIn(world)) if (!earlier.has(id)) await keepAchievement(id, host.files);
    return this.#turnPage({ pages: narration.toPages('story', world.story), status, next }, host);
  }

  #logged(play: () => Move, locate: Locate): Move {
    const { world } = this;
    const log = new RuleLog(world.witness);
    world.witness = log;
    try {
      return play();
    } finally {
      world.witness = log.outer;
      this.#tried = log.lines(locate);
    }
  }

  #turnPage({ pages: [page = [], ...pages], status, next }: Held, host: Host): Outcome {
    for (const text of page) host.print(text);
    this.#held = pages.length > 0 ? { pages, status, next } : undefined;
    return outcome('turn', this.#held ? '' : next);
  }

  #showHeld(host: Host): void {
    for (const [index, text] of (this.#held?.pages.flat() ?? []).entries())
      host.print(text.newPage && index > 0 ? { ...text, unread: true } : text);
    this.#held = undefined;
  }

  async #stepAside(verb: MetaCommand, { command, text, rest }: HeardCommand, host: Host): Promise<Outcome> {
    const scene = sceneIn(this.world, { ...command.roles, action: verb.id });
    const preferences = this.#preferences;
    this.#printAside(await runAside(verb, scene, preferences, host), host);
    // UNDO has restored an older dialogue, but AGAIN must still mean UNDO. That takes a step at the new position.
    const restored = this.#preferences !== preferences;
    return restored ? { type: 'meta', next: { type: 'panel', data: [text, rest] } } : this.#afterAside(text, rest);
  }

  /** The parser's question and the word for OOPS stay as they were. */
  #afterAside(text: string = '', rest: string = ''): Outcome {
    this.#dialogue = { ...this.#dialogue, previous: text };
    return outcome('meta', rest);
  }

  #refuse(events: readonly Event[], host: Host): Outcome {
    const { world } = this;
    if (world.ending) this.#dialogue = { ...this.#dialogue, question: null };
    const narration = new Narration();
    wordAside(world, this.#preferences, () => {
      for (const event of world.ending ? ['parser.ended' as const] : events) {
        narration.tell(event, sceneIn(world));
        narration.runOn(' ');
      }
    });
    this.#printAside(narration, host);
    return { type: 'refused' };
  }

  #printAside(narration: Narration, host: Host): void {
    for (const text of narration.toPages('system', this.world.story).flat()) host.print(text);
  }

  async #obeyAuthor(line: string, host: Host): Promise<Outcome> {
    const [, name = '', argument = ''] = /^\/(\S*)\s*(.*)$/s.exec(line) ?? [];
    const command = this.#locate && AUTHOR_COMMANDS.find((each) => each.name === name.toLowerCase());
    if (!command) return { type: 'unclaimed' };
    const answer = command.answer(argument, this.world, this.#tried ?? []);
    if (typeof answer === 'string') {
      host.print(plain('system', answer));
      return { type: 'meta' };
    }
    if (this.world.ending) return this.#refuse([], host);
    this.#showHeld(host);
    return { ...(await this.#move(host, () => ({ narration: intervene(this.world, answer) }))), played: line };
  }
}

function outcome(type: Outcome['type'], next: string): Outcome {
  return next === '' ? { type } : { type, next: { type: 'line', text: next } };
}
