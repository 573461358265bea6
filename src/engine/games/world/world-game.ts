import type { DiscoveryRequest, Game, Host, Input, Outcome } from '../../game.ts';
import type { Verb } from '../../offers/protocol.ts';
import type { Batch } from '../../offers/task.ts';
import type { View } from '../../protocol.ts';
import { plain } from '../../text.ts';
import type { Action } from './actions/action.ts';
import { goTo, pathToward } from './actions/moving.ts';
import { discover } from './discovery/discover.ts';
import { type Event, Narration } from './language/narration.ts';
import { type MetaCommand, type Preferences, runAside } from './meta/aside.ts';
import { sceneIn } from './model/scene.ts';
import { scopeOf } from './model/scope.ts';
import type { Story } from './model/story.ts';
import type { Way } from './model/ways.ts';
import { World } from './model/world.ts';
import { chained, type Dialogue, type Heard, hear, SILENCE } from './parser/dialogue.ts';
import { knownTo, verbsOf } from './parser/lexicon.ts';
import { pack, unpack } from './saved-game.ts';
import { openStory, takeTurn } from './turn/turn.ts';

type HeardCommand = Extract<Heard, { type: 'command' }>;

export class WorldGame implements Game {
  readonly title: string;
  readonly world: World;
  readonly #warnings: readonly string[];
  #preferences: Preferences = { brief: false, clues: [] };
  #dialogue: Dialogue = SILENCE;
  #knows?: (word: string) => boolean;
  #verbs?: Verb[];

  /** `warnings` are the author's mistakes that do not stop the story from being played. */
  constructor(story: Story, seed: number, warnings: readonly string[] = []) {
    this.title = story.title;
    this.world = new World(story, seed);
    this.#warnings = warnings;
  }

  async start(host: Host): Promise<void> {
    if (this.#warnings.length > 0) host.print(plain('system', this.#warnings.join('\n')));
    host.print(openStory(this.world).toText('story'));
  }

  async play(input: Input, host: Host): Promise<Outcome> {
    if (input.type === 'slash') return { type: 'unclaimed' };
    if (input.type === 'panel' && Array.isArray(input.data)) return this.#afterAside(...input.data.map(String));
    if (input.type !== 'line') return { type: 'refused' };
    this.world.effort.renew();
    const heard = hear(this.world, input.text, this.#dialogue);
    this.#dialogue = heard.dialogue;
    if (heard.type === 'again') return outcome('meta', heard.line);
    if (heard.type === 'refusal') return this.#refuse(heard.events, host);
    const { verb } = heard.command;
    return verb.path === 'meta' ? this.#stepAside(verb, heard, host) : this.#takeTurn(verb, heard, host);
  }

  view(): View {
    const world = this.world;
    world.effort.renew();
    const score = world.story.maxScore > 0 ? `Score: ${world.score}  ` : '';
    const place = scopeOf(world).lit ? { id: world.here.id, name: world.nameOf(world.here) } : undefined;
    const line = { left: place?.name ?? 'Darkness', right: `${score}Turns: ${world.turns}` };
    return { status: { line }, prompt: { type: world.ending ? 'ended' : 'line' }, place };
  }

  knowsWord(word: string): boolean {
    this.#knows ??= knownTo(this.world.story);
    return this.#knows(word);
  }

  async verbs(): Promise<Verb[]> {
    this.#verbs ??= verbsOf(this.world.story);
    return this.#verbs;
  }

  discover(request: DiscoveryRequest): Iterable<Batch> {
    return discover(this.world, this.#dialogue, request);
  }

  capture(): Uint8Array {
    return pack({ world: this.world.differences(), preferences: this.#preferences, dialogue: this.#dialogue });
  }

  async restore(state: Uint8Array): Promise<void> {
    const { world, preferences, dialogue } = unpack(state);
    this.world.restore(world);
    this.#preferences = preferences;
    this.#dialogue = dialogue;
  }

  #takeTurn(verb: Action, { command, text, rest }: HeardCommand, host: Host): Outcome {
    const world = this.world;
    if (world.ending) return this.#refuse([], host);
    const path = (): Way[] => (verb.id === goTo.id && pathToward(world, command.roles.noun)) || [];
    const pathBefore = path();
    const { narration, succeeded } = takeTurn(world, { ...command, verb }, this.#preferences.brief);
    host.print(narration.toText('story'));
    const turn = (next: string): Outcome => ({ ...outcome('turn', next), played: pathBefore[0]?.direction ?? text });
    if (!succeeded || world.ending) return turn('');
    const steps = path().length;
    if (steps === 0) return turn(rest);
    // A walk goes on only while it gets nearer, so no rule can keep the player walking for ever.
    return turn(steps < pathBefore.length ? chained(text, rest) : '');
  }

  async #stepAside(verb: MetaCommand, { command, text, rest }: HeardCommand, host: Host): Promise<Outcome> {
    const scene = sceneIn(this.world, { ...command.roles, action: verb.id });
    const dialogue = this.#dialogue;
    const narration = await runAside(verb, scene, this.#preferences, host);
    if (narration.said > 0) host.print(narration.toText('system'));
    // UNDO has restored an older dialogue, but AGAIN must still mean UNDO. That takes a step at the new position.
    const restored = this.#dialogue !== dialogue;
    return restored ? { type: 'meta', next: { type: 'panel', data: [text, rest] } } : this.#afterAside(text, rest);
  }

  #afterAside(text: string = '', rest: string = ''): Outcome {
    this.#dialogue = { ...SILENCE, previous: text };
    return outcome('meta', rest);
  }

  #refuse(events: readonly Event[], host: Host): Outcome {
    const { ending } = this.world;
    if (ending) this.#dialogue = { ...this.#dialogue, question: null };
    const narration = new Narration();
    for (const event of ending ? ['parser.ended' as const] : events) {
      narration.tell(event, sceneIn(this.world));
      narration.runOn(' ');
    }
    host.print(narration.toText('system'));
    return { type: 'refused' };
  }
}

function outcome(type: Outcome['type'], next: string): Outcome {
  return next === '' ? { type } : { type, next: { type: 'line', text: next } };
}
