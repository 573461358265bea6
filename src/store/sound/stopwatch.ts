/** `setTimeout` would fire a later one at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** How far a sound or a fade has got. It runs whether or not anything can be heard. */
export class Stopwatch {
  hasRunOut = false;
  #before = 0;
  #since?: number;
  #timer?: ReturnType<typeof setTimeout>;

  get ms(): number {
    return this.#before + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  /** Does nothing if it is running already. */
  run(untilMs: number, onEnd: () => void): void {
    if (this.#since !== undefined) return;
    this.#since = performance.now();
    const left = untilMs - this.#before;
    if (left > LONGEST_TIMEOUT) return;
    this.#timer = setTimeout(() => {
      this.hasRunOut = true;
      onEnd();
    }, left);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#before = this.ms;
    this.#since = undefined;
  }
}
