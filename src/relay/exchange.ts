import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Admission } from './callers.ts';
import { type Limits, sizeInWords } from './limits.ts';
import { Refusal } from './refusal.ts';
import { SMALL } from './stream.ts';

/** One request and its answer. What it holds is let go when the answer has left, the caller has, or time is up. */
export class Exchange {
  readonly request: IncomingMessage;
  readonly #admission: Admission;
  readonly #limits: Limits;
  readonly #endings: (() => void)[] = [];
  #deadline?: NodeJS.Timeout;
  #hasEnded = false;

  constructor(request: IncomingMessage, response: ServerResponse, admission: Admission, limits: Limits) {
    this.request = request;
    this.#admission = admission;
    this.#limits = limits;
    this.#atEnd(admission.leave);
    response.once('close', () => this.#end());
    this.#allow(limits.maxSeconds);
  }

  /** A small body needs no turn, so a move never waits behind a library's files. */
  async makeRoom(size: number): Promise<void> {
    if (size > SMALL) this.#atEnd(await this.#admission.takeMemory(size));
    if (this.#hasEnded) throw tooSlow();
  }

  async body(): Promise<Buffer> {
    const { request } = this;
    const { maxEntry } = this.#limits;
    const tooLarge = (): Refusal => new Refusal(413, `An entry may be ${sizeInWords(maxEntry)}.`);
    const size = request.headers['transfer-encoding'] ? maxEntry : Number(request.headers['content-length'] ?? 0);
    if (size > maxEntry) throw tooLarge();
    await this.makeRoom(size);
    return new Promise((resolve, reject) => {
      // One buffer, since a list of pieces that come a byte at a time would be far larger than the body.
      const body = Buffer.allocUnsafe(size);
      let filled = 0;
      request.on('data', (piece: Buffer) => {
        if (filled + piece.length > size) reject(tooLarge());
        else filled += piece.copy(body, filled);
      });
      request.once('end', () => resolve(body.subarray(0, filled)));
      this.#atEnd(() => request.readableEnded || reject(tooSlow()));
    });
  }

  /** Waits to be told something, but no longer than this or than the caller does. */
  wait<News>(seconds: number, listen: (tell: (news?: News) => void) => () => void): Promise<News | undefined> {
    this.#allow(seconds + this.#limits.maxSeconds);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, seconds * 1000, undefined);
      const stopListening = listen(resolve);
      this.#atEnd(() => {
        clearTimeout(timer);
        stopListening();
        resolve(undefined);
      });
    });
  }

  #allow(seconds: number): void {
    clearTimeout(this.#deadline);
    if (this.#hasEnded) return;
    this.#deadline = setTimeout(() => {
      this.request.socket.destroy();
      this.#end();
    }, seconds * 1000).unref();
  }

  #atEnd(ending: () => void): void {
    if (this.#hasEnded) ending();
    else this.#endings.push(ending);
  }

  #end(): void {
    this.#hasEnded = true;
    clearTimeout(this.#deadline);
    for (const ending of this.#endings.splice(0)) ending();
  }
}

function tooSlow(): Refusal {
  return new Refusal(408, 'The request was not finished.');
}
