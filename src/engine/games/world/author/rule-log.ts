import { describePlace, type Position } from '../format/mistakes.ts';
import type { Path } from '../format/paths.ts';
import type { Excerpt, Phrase, Witness } from '../model/excerpt.ts';

export type Locate = (path: Path) => Position;

const MOST_LINES = 100;
const WHY_NOT = {
  condition: 'its “if” does not hold',
  once: 'it has been used once',
  chance: 'its chance did not come up',
};

/** Notes which of the author's steps a turn tried, and what came of each. */
export class RuleLog implements Witness {
  readonly #verdicts = new Map<Excerpt, string>();
  /** Whoever was watching already, and is still told. */
  readonly outer: Witness | undefined;

  constructor(outer: Witness | undefined) {
    this.outer = outer;
  }

  reached(excerpt: Excerpt, printed?: string): void {
    this.outer?.reached(excerpt, printed);
    if (excerpt.sort === 'rule') this.#verdicts.set(excerpt, 'used');
  }

  passedOver(excerpt: Excerpt, why: keyof typeof WHY_NOT): void {
    if (!this.#verdicts.has(excerpt)) this.#verdicts.set(excerpt, `not used: ${WHY_NOT[why]}`);
  }

  failed(excerpt: Excerpt): void {
    this.outer?.failed?.(excerpt);
  }

  wording(phrase: Phrase, word: () => string): string {
    return this.outer?.wording ? this.outer.wording(phrase, word) : word();
  }

  lines(locate: Locate): string[] {
    return [...this.#verdicts].slice(0, MOST_LINES).map(([{ path }, verdict]) => {
      const keys = path.slice(Math.max(0, path.findLastIndex((key) => key === 'things' || key === 'rooms') + 1));
      const rule = keys.map((key) => (typeof key === 'number' ? key + 1 : key)).join(' › ');
      return `${rule} (${describePlace(locate(path))}): ${verdict}`;
    });
  }
}
