/** Something that there is only so much of, handed out in the order that it was asked for. */
export class Allowance {
  readonly #whole: number;
  readonly #waiting: { amount: number; grant(): void }[] = [];
  #free: number;

  constructor(whole: number) {
    this.#whole = whole;
    this.#free = whole;
  }

  /** Gives the way to hand it back. Whoever asks for more than there is gets all of it. */
  async take(wanted: number): Promise<() => void> {
    const amount = Math.min(wanted, this.#whole);
    await new Promise<void>((grant) => {
      this.#waiting.push({ amount, grant });
      this.#handOut();
    });
    return () => {
      this.#free += amount;
      this.#handOut();
    };
  }

  #handOut(): void {
    for (let next = this.#waiting[0]; next && next.amount <= this.#free; next = this.#waiting[0]) {
      this.#waiting.shift();
      this.#free -= next.amount;
      next.grant();
    }
  }
}
