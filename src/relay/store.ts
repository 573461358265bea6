import { createHash } from 'node:crypto';
import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { explain } from '../engine/explain.ts';
import { type Limits, sizeInWords } from './limits.ts';
import { noSuchStream, Refusal } from './refusal.ts';
import { checkStreamSize, type Keeper, Stream } from './stream.ts';
import { createFile, Damage, newFile, readHeading, removeFile, type Settings, UNFINISHED } from './stream-file.ts';

const STREAM = '.stream';
const DAMAGED = '.damaged';

/** Every stream in one folder, within the limits on their number and their size together. */
export class Store implements Keeper {
  readonly limits: Limits;
  readonly #folder: string;
  readonly #warn: (message: string) => void;
  /** By path. */
  readonly #streams = new Map<string, Stream>();
  /** The creations and removals of one path take turns. */
  readonly #turns = new Map<string, Promise<unknown>>();
  #creating = 0;
  #size = 0;

  constructor(folder: string, limits: Limits, warn: (message: string) => void) {
    this.limits = limits;
    this.#folder = folder;
    this.#warn = warn;
  }

  async load(): Promise<void> {
    for (const name of await readdir(this.#folder)) {
      const path = join(this.#folder, name);
      try {
        if (name.endsWith(STREAM + UNFINISHED)) await rm(path);
        if (!name.endsWith(STREAM)) continue;
        const stored = await readHeading(path);
        this.#streams.set(path, new Stream(path, stored, this));
        this.#size += stored.size;
      } catch (error) {
        if (error instanceof Damage) await this.#moveAside(path);
        else this.#warn(`${path} is left out. ${explain(error)}`);
      }
    }
  }

  has(name: string): boolean {
    return this.#living(this.#pathOf(name)) !== undefined;
  }

  async find(name: string): Promise<Stream> {
    const stream = this.#living(this.#pathOf(name));
    if (!stream) throw noSuchStream();
    await stream.check();
    return stream;
  }

  /** Says whether it had to be made. `permit` throws if the caller may not make one. */
  async ensure(name: string, settings: Settings, first: Buffer | undefined, permit: () => void): Promise<boolean> {
    const path = this.#pathOf(name);
    // One that has expired or is damaged starts to go here, and so takes its turn first.
    await this.find(name).catch(() => {});
    return this.#inTurn(path, async () => {
      if (this.#streams.has(path)) return false;
      permit();
      const { maxStreams } = this.limits;
      if (this.#streams.size + this.#creating >= maxStreams)
        throw new Refusal(507, `The relay may hold ${maxStreams} streams.`);
      const { bytes, ...heading } = newFile(settings, first);
      checkStreamSize(bytes.length, this.limits);
      this.claim(bytes.length);
      this.#creating++;
      try {
        await createFile(path, bytes);
      } catch (error) {
        this.claim(-bytes.length);
        throw error;
      } finally {
        this.#creating--;
      }
      const stream = new Stream(path, { ...heading, size: bytes.length, modifiedAt: Date.now() }, this);
      stream.use();
      this.#streams.set(path, stream);
      return true;
    });
  }

  async remove(name: string): Promise<void> {
    const stream = this.#living(this.#pathOf(name));
    if (!stream) throw noSuchStream();
    await this.#end(stream, removeFile);
  }

  removeExpired(): void {
    const now = Date.now();
    for (const stream of this.#streams.values()) if (stream.hasExpired(now)) this.#expire(stream);
  }

  claim(size: number): void {
    if (size > 0 && this.#size + size > this.limits.maxStore)
      throw new Refusal(507, `The relay may hold ${sizeInWords(this.limits.maxStore)} in all.`);
    this.#size += size;
  }

  setAside(stream: Stream): void {
    if (this.#streams.get(stream.path) === stream) void this.#end(stream, (path) => this.#moveAside(path));
  }

  async close(): Promise<void> {
    await Promise.all(this.#turns.values());
    await Promise.all([...this.#streams.values()].map((stream) => stream.end()));
  }

  /** By its digest: no name can reach outside the folder, and the folder gives away no name. */
  #pathOf(name: string): string {
    return join(this.#folder, createHash('sha256').update(name).digest('hex') + STREAM);
  }

  #living(path: string): Stream | undefined {
    const stream = this.#streams.get(path);
    if (!stream?.hasExpired(Date.now())) return stream;
    this.#expire(stream);
    return undefined;
  }

  #expire(stream: Stream): void {
    this.#end(stream, removeFile).catch((error: unknown) => this.#warn(explain(error)));
  }

  #end(stream: Stream, dispose: (path: string) => Promise<void>): Promise<void> {
    this.#streams.delete(stream.path);
    const ended = stream.end();
    return this.#inTurn(stream.path, () => ended.then(() => dispose(stream.path)));
  }

  #moveAside(path: string): Promise<void> {
    return rename(path, path + DAMAGED).then(
      () => this.#warn(`A damaged stream has been set aside as ${path}${DAMAGED}.`),
      (error: unknown) => this.#warn(`A stream has been lost. ${explain(error)}`),
    );
  }

  #inTurn<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.#turns.get(path)).then(work);
    const turn: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#turns.get(path) === turn && this.#turns.delete(path),
    );
    this.#turns.set(path, turn);
    return result;
  }
}
