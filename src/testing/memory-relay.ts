import { NOW, type Read, type Reading, type Relay, RelayFault, START } from '../engine/relay/relay.ts';

/** What a bad relay makes of some entries, on their way in or out. */
export type Mischief = (entries: Uint8Array[], stream: string) => Uint8Array[];

const PAGE_ENTRIES = 50;

/** A relay in memory, which can be made to fail and to lie. A long poll waits until there is news or it is aborted. */
export class MemoryRelay implements Relay {
  readonly streams = new Map<string, { made: number; entries: Uint8Array[] }>();
  /** Thrown by every request. */
  fault?: RelayFault;
  /** In bytes. */
  room = Infinity;
  onAppend: Mischief = (entries) => entries;
  onRead: Mischief = (entries) => entries;
  /** Bytes of entries, since it was made. */
  readonly traffic = { appended: 0, read: 0 };
  #made = 0;
  readonly #waiting = new Set<() => void>();

  get size(): number {
    return sizeOf([...this.streams.values()].flatMap(({ entries }) => entries));
  }

  async create(stream: string): Promise<void> {
    if (this.fault) throw this.fault;
    if (!this.streams.has(stream)) this.streams.set(stream, { made: this.#made++, entries: [] });
  }

  async append(stream: string, entries: Uint8Array[]): Promise<void> {
    const found = this.#find(stream);
    if (this.room < Infinity && this.size + sizeOf(entries) > this.room) throw new RelayFault('full');
    found.entries.push(...this.onAppend(entries, stream));
    this.traffic.appended += sizeOf(entries);
    this.wake();
  }

  async read(stream: string, from: string, { wait, signal }: Reading = {}): Promise<Read> {
    signal?.throwIfAborted();
    const { made, entries } = this.#find(stream);
    const [of = made, at = 0] =
      from === START ? [] : from === NOW ? [made, entries.length] : from.split('_').map(Number);
    if (of !== made || at > entries.length) throw new RelayFault('lost');
    if (wait && at === entries.length) {
      await this.#news(signal);
      return this.read(stream, `${made}_${at}`, { wait, signal });
    }
    const end = Math.min(at + PAGE_ENTRIES, entries.length);
    this.traffic.read += sizeOf(entries.slice(at, end));
    return {
      entries: this.onRead(entries.slice(at, end), stream),
      next: `${made}_${end}`,
      hasMore: end < entries.length,
    };
  }

  async remove(stream: string): Promise<void> {
    if (this.fault) throw this.fault;
    this.streams.delete(stream);
    this.wake();
  }

  /** Makes each long poll look again, as it must after a test has set a fault or changed the streams. */
  wake(): void {
    for (const wake of [...this.#waiting]) wake();
  }

  #find(stream: string): { made: number; entries: Uint8Array[] } {
    if (this.fault) throw this.fault;
    const found = this.streams.get(stream);
    if (!found) throw new RelayFault('missing');
    return found;
  }

  #news(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      this.#waiting.add(wake);
      signal?.addEventListener('abort', wake);
    });
  }
}

function sizeOf(entries: Uint8Array[]): number {
  return entries.reduce((size, entry) => size + entry.length, 0);
}
