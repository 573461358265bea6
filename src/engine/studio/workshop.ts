import { KINDS, type Kind } from '../kinds.ts';
import type { Authoring, Build } from './authoring.ts';
import { authoringOf } from './authoring-of.ts';
import type { Checked, Source } from './protocol.ts';

/** The story that is open in the studio, as its worker has it. */
export class Workshop {
  /** Of the source as it was last sent. */
  latest?: Build;
  /** The last that could be played, which stays while the source has a mistake. */
  good?: Build;
  readonly #kinds: readonly Kind[];

  constructor(kinds: readonly Kind[] = KINDS) {
    this.#kinds = kinds;
  }

  kindOf(kind: string): Kind | undefined {
    return this.#kinds.find(({ id }) => id === kind);
  }

  authoringOf(kind: string): Promise<Authoring> {
    return authoringOf(kind, this.#kinds);
  }

  async check(source: Source): Promise<Checked> {
    const build = await (await this.authoringOf(source.kind)).build(source);
    this.latest = build;
    if (build.compiled) this.good = build;
    return { mistakes: build.mistakes, about: build.about, workingTitle: build.workingTitle };
  }

  /** A new worker has no good build while the source has a mistake, so the page hands it the last that was sound. */
  async fallBackOn(source: Source): Promise<boolean> {
    const build = this.good ?? (await (await this.authoringOf(source.kind)).build(source));
    if (build.compiled) this.good ??= build;
    return this.good !== undefined;
  }
}
