/** The story's moves on their way to the engine: one at a time, and only so many that the player had no part in. */
import type { Report } from '../../engine/games/web/protocol.ts';

/** A story may move by a timer. Past either of these it waits for a touch, and then only its latest move is kept. */
const UNTOUCHED = { moves: 60, characters: 20_000_000 };
/** Behind a slow disk, the latest takes the place of the one before it. */
const MOST_WAITING = 8;

export class MoveQueue {
  #waiting: Report[] = [];
  #spent = { moves: 0, characters: 0 };

  add(report: Report): void {
    this.#waiting = [...this.#waiting.slice(0, this.#isSpent ? 0 : MOST_WAITING - 1), report];
  }

  /** The next to send, if any may be. */
  take(isTouched: boolean): Report | undefined {
    if (isTouched) this.#spent = { moves: 0, characters: 0 };
    const report = this.#isSpent ? undefined : this.#waiting.shift();
    if (report?.type === 'move') {
      this.#spent.moves++;
      this.#spent.characters += report.bookmark.session.length;
    }
    return report;
  }

  clear(): void {
    this.#waiting = [];
  }

  get #isSpent(): boolean {
    return this.#spent.moves >= UNTOUCHED.moves || this.#spent.characters >= UNTOUCHED.characters;
  }
}
