/** Each decision's time limit. */

/** The scores are read before a new deal. */
const NEW_DEAL_MS = 20_000;

export class TurnClock {
  readonly #overdue: (seat: number) => void;
  readonly #running = new Map<number, { occasion: string; until: number; timer: ReturnType<typeof setTimeout> }>();
  /** Who has run out of time since anybody last moved. */
  readonly #late = new Set<number>();
  #deal?: number;

  constructor(overdue: (seat: number) => void) {
    this.#overdue = overdue;
  }

  /**
   * `asked` has each awaited seat's occasion, and its time starts again when that changes. Once all the `people` have run
   * out of time the clock rests, or a table that everybody had left would play itself to the end.
   */
  set(asked: ReadonlyMap<number, string>, seconds: number | undefined, deal: number, people: readonly number[]): void {
    const runs = seconds !== undefined && !people.every((seat) => this.#late.has(seat));
    for (const [seat, { occasion, timer }] of this.#running) {
      if (runs && asked.get(seat) === occasion) continue;
      clearTimeout(timer);
      this.#running.delete(seat);
    }
    const allowed = 1000 * (seconds ?? 0) + (deal > (this.#deal ?? deal) ? NEW_DEAL_MS : 0);
    this.#deal = deal;
    for (const [seat, occasion] of runs ? asked : []) {
      if (this.#running.has(seat)) continue;
      const timer = setTimeout(() => this.#overdue(seat), allowed);
      this.#running.set(seat, { occasion, timer, until: Date.now() + allowed });
    }
  }

  /** In milliseconds. */
  timeLeft(seat: number): number | undefined {
    const until = this.#running.get(seat)?.until;
    return until && Math.max(until - Date.now(), 0);
  }

  /** Tells whether that seat's time is up still, since its move may have come as its timer went off. */
  takeOverdue(seat: number, occasion: string): boolean {
    const running = this.#running.get(seat);
    if (running?.occasion !== occasion) return false;
    this.#late.add(seat);
    return true;
  }

  noteMove(): void {
    this.#late.clear();
  }

  stop(): void {
    for (const { timer } of this.#running.values()) clearTimeout(timer);
    this.#running.clear();
  }
}
