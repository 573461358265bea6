import { KINDS, type Kind } from '../kinds.ts';
import { Problem } from '../problem.ts';
import type { Authoring, Build } from './authoring.ts';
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

  async authoringOf(kind: string): Promise<Authoring> {
    const authoring = await this.kindOf(kind)?.authoring?.();
    if (!authoring) throw new Problem('This kind of game cannot be written in the studio.');
    return authoring;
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
