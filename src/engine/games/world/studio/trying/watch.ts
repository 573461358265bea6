/** A world story that notes, as it plays, what wrote each part of its replies. */
import type { Setup } from '../../../../game.ts';
import type { Trace, Tryout } from '../../../../studio/trying/trying.ts';
import type { Path } from '../../format/paths.ts';
import type { MessageId } from '../../language/messages.ts';
import type { Excerpt, Phrase, Witness } from '../../model/excerpt.ts';
import type { Prose } from '../../model/story.ts';
import { WorldGame } from '../../world-game.ts';
import { originIn, type Wording } from './origin.ts';
import { spotInProse, spotOf, type WorldBuild } from './spots.ts';

/** A story may word millions of phrases in one command. Those past this many are not traced. */
const MOST_WORDINGS = 20_000;

export function watch(build: WorldBuild, { seed, options }: Setup): Tryout {
  const { story, source } = build.compiled;
  const scribe = new Scribe(build);
  const message =
    (id: MessageId): Prose =>
    (scene) => {
      const text = story.message(id)(scene);
      const { noun, second, items, world } = scene;
      if (world === game.world) scribe.noteMessage({ id, named: [...items, noun, second, world.here], world });
      return text;
    };
  const locate = options.author === 'true' ? (path: Path) => source.placeOf(path) : undefined;
  const game: WorldGame = new WorldGame({ ...story, message }, seed, [], locate);
  game.world.witness = scribe;
  return { game, trace: () => scribe.trace(), here: () => game.world.here.id };
}

class Scribe implements Witness {
  readonly #build: WorldBuild;
  /** The parts, so far, of the phrase that is being worded. Between phrases, all the whole ones. */
  #wordings: Wording[] = [];
  #count = 0;
  #fault: Trace['fault'];

  constructor(build: WorldBuild) {
    this.#build = build;
  }

  reached(): void {}

  failed({ path }: Excerpt): void {
    this.#fault ??= spotOf(this.#build, path);
  }

  wording(phrase: Phrase, word: () => string): string {
    if (++this.#count > MOST_WORDINGS) return word();
    const outer = this.#wordings;
    const parts: Wording[] = [];
    this.#wordings = parts;
    try {
      const text = word();
      outer.push({ phrase, text, parts });
      return text;
    } catch (error) {
      if (phrase.path) this.#fault ??= spotInProse(this.#build, phrase.path, phrase.whole, phrase.offset);
      throw error;
    } finally {
      this.#wordings = outer;
    }
  }

  /** Of the phrase that has just been worded. */
  noteMessage(message: Wording['message']): void {
    const last = this.#wordings.at(-1);
    if (last && this.#count <= MOST_WORDINGS) last.message = message;
  }

  trace(): Trace {
    const [wordings, fault] = [this.#wordings, this.#fault];
    [this.#wordings, this.#fault, this.#count] = [[], undefined, 0];
    return { fault, originOf: (letters, index) => originIn(this.#build, wordings, letters, index) };
  }
}
