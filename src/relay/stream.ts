import { utimes } from 'node:fs/promises';
import { type Boundary, FRAME_OVERHEAD, frame } from './frames.ts';
import { DAY_SECONDS, type Limits, sizeInWords } from './limits.ts';
import { foreignOffset, offsetOf, placeIn } from './offsets.ts';
import { noSuchStream, Refusal } from './refusal.ts';
import { Damage, findTail, PAGE_SIZE, readPage, type Settings, type Stored, writeAt } from './stream-file.ts';

/** Use is noted in the file's time, but only this often, as a share of the stream's life. */
const NOTED_USE = 0.001;

/** An append up to this size goes straight to those who wait, with no reading of the disk. */
export const SMALL = 16 * 1024;

export interface Page {
  payloads: Buffer[];
  next: string;
  isUpToDate: boolean;
}

/** What a stream needs of the store that it is in. */
export interface Keeper {
  limits: Limits;
  /** Throws if the store has no room. A negative size gives room back. */
  claim(size: number): void;
  setAside(stream: Stream): void;
}

interface Append {
  payload: Buffer;
  resolve(offset: string): void;
  reject(error: unknown): void;
}

/** One stream, from its creation to its end. Readers see only what is durable. */
export class Stream {
  readonly path: string;
  readonly settings: Settings;
  readonly #secret: string;
  readonly #start: Boundary;
  readonly #keeper: Keeper;
  readonly #appends: Append[] = [];
  readonly #waiting = new Set<(fresh?: Page) => void>();
  /** With the appends that are on their way to the disk. */
  #size: number;
  #tail: Boundary;
  #tailOffset = '';
  #usedAt: number;
  #notedAt: number;
  #checking?: Promise<void>;
  #writing?: Promise<void>;
  #hasEnded = false;

  constructor(path: string, stored: Stored, keeper: Keeper) {
    this.path = path;
    this.settings = stored.settings;
    this.#secret = stored.secret;
    this.#start = stored.start;
    this.#tail = stored.start;
    this.#keeper = keeper;
    this.#size = stored.size;
    this.#notedAt = stored.modifiedAt;
    // A use that was not noted must not bring its end forward.
    this.#usedAt = stored.modifiedAt + this.#idleMs * NOTED_USE;
  }

  get idleSeconds(): number {
    return Math.min(this.settings.ttlSeconds ?? Infinity, this.#keeper.limits.maxIdleDays * DAY_SECONDS);
  }

  get #idleMs(): number {
    return this.idleSeconds * 1000;
  }

  get startOffset(): string {
    return offsetOf(this.#start, this.#secret);
  }

  get tailOffset(): string {
    return this.#tailOffset;
  }

  hasExpired(now: number): boolean {
    return now >= Math.min(this.#usedAt + this.#idleMs, this.settings.expiresAt ?? Infinity);
  }

  /** Comes before any other use. A file is checked when first wanted, so that a large store starts at once. */
  check(): Promise<void> {
    this.#checking ??= findTail(this.path, this.#start).then(
      (tail) => {
        this.#grow(tail.at - this.#size);
        this.#moveTail(tail);
      },
      (error: unknown) => {
        this.#checking = undefined;
        throw this.#failure(error);
      },
    );
    return this.#checking;
  }

  /** Section 5.1: a read or a write starts its time again. */
  use(): void {
    this.#usedAt = Date.now();
    if (this.#usedAt - this.#notedAt < this.#idleMs * NOTED_USE) return;
    this.#notedAt = this.#usedAt;
    utimes(this.path, new Date(), new Date()).catch(() => {});
  }

  /** Gives the offset after it, once it is durable. */
  async append(payload: Buffer): Promise<string> {
    if (this.#hasEnded) throw noSuchStream();
    const size = FRAME_OVERHEAD + payload.length;
    checkStreamSize(this.#size + size, this.#keeper.limits);
    this.#grow(size);
    return new Promise((resolve, reject) => {
      this.#appends.push({ payload, resolve, reject });
      this.#writing ??= this.#writeAll();
    });
  }

  /** The most that a read from there can give. */
  roomToRead(offset: string): number {
    return Math.min(this.#tail.at - placeIn(offset), Math.max(PAGE_SIZE, this.#keeper.limits.maxEntry));
  }

  async read(offset: string): Promise<Page> {
    if (this.#hasEnded) throw noSuchStream();
    if (offset === this.#tailOffset) return { payloads: [], next: offset, isUpToDate: true };
    const at = placeIn(offset);
    if (at < this.#start.at || at >= this.#tail.at) throw foreignOffset();
    const isBoundary = (claimed: Boundary): boolean => offsetOf(claimed, this.#secret) === offset;
    const frames = await readPage(this.path, at, this.#tail.at, isBoundary).catch((error: unknown) => {
      throw this.#failure(error);
    });
    if (this.#hasEnded) throw noSuchStream();
    if (!frames) throw foreignOffset();
    const { payloads, end } = frames;
    return { payloads, next: offsetOf(end, this.#secret), isUpToDate: end.at === this.#tail.at };
  }

  /** Tells once of the next append, or of the stream's end. Gives the way to stop waiting. */
  onNews(tell: (fresh?: Page) => void): () => void {
    if (this.#hasEnded) tell();
    else this.#waiting.add(tell);
    return () => void this.#waiting.delete(tell);
  }

  /** Resolves when nothing more will be written to its file, and its room has been given back. */
  async end(): Promise<void> {
    this.#hasEnded = true;
    this.#wake();
    await Promise.allSettled([this.#checking, this.#writing]);
    this.#grow(-this.#size);
  }

  /** Whatever arrives during one sync shares the next. */
  async #writeAll(): Promise<void> {
    while (this.#appends.length > 0) await this.#write(this.#appends.splice(0));
    this.#writing = undefined;
  }

  async #write(group: Append[]): Promise<void> {
    let end = this.#tail;
    const framed = group.map((append) => {
      const made = frame(append.payload, end);
      end = made.end;
      return { ...append, ...made };
    });
    const bytes = Buffer.concat(framed.map((append) => append.bytes));
    try {
      if (this.#hasEnded) throw noSuchStream();
      await writeAt(this.path, this.#tail.at, bytes);
    } catch (error) {
      this.#grow(-bytes.length);
      const failure = this.#failure(error);
      for (const { reject } of group) reject(failure);
      return;
    }
    this.#moveTail(end);
    const fresh = { payloads: group.map(({ payload }) => payload), next: this.#tailOffset, isUpToDate: true };
    this.#wake(bytes.length <= SMALL ? fresh : undefined);
    for (const append of framed) append.resolve(offsetOf(append.end, this.#secret));
  }

  #moveTail(tail: Boundary): void {
    this.#tail = tail;
    this.#tailOffset = offsetOf(tail, this.#secret);
  }

  #grow(size: number): void {
    this.#keeper.claim(size);
    this.#size += size;
  }

  #wake(fresh?: Page): void {
    for (const tell of this.#waiting) tell(fresh);
    this.#waiting.clear();
  }

  /** A stream whose file is damaged or gone is no longer there, so that devices which have its entries can make it anew. */
  #failure(error: unknown): unknown {
    if (this.#hasEnded) return noSuchStream();
    if (!(error instanceof Damage) && (error as NodeJS.ErrnoException).code !== 'ENOENT') return error;
    this.#keeper.setAside(this);
    return noSuchStream();
  }
}

export function checkStreamSize(size: number, { maxStream }: Limits): void {
  if (size > maxStream) throw new Refusal(507, `A stream may hold ${sizeInWords(maxStream)}.`);
}
