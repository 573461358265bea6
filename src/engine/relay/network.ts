/** All that a table or a synced library needs of the world outside the library. Tests have a form of it in memory. */
import { type IDBPDatabase, openDB } from 'idb';
import { httpRelay } from './http-relay.ts';
import type { RelayAddress } from './protocol.ts';
import type { Relay } from './relay.ts';

/** What this device alone keeps: its keys, and how far it has read. None of it is in a backup. */
export interface DeviceRecords {
  get<Value>(name: string): Promise<Value | undefined>;
  /** By the rest of its name, each record whose name begins so. */
  getAll<Value>(beginning: string): Promise<Map<string, Value>>;
  /** All or none. With no value, the record is removed. It is none, and gives false, if a `guard` has another value. */
  put(changes: Iterable<[name: string, value?: unknown]>, guard?: [name: string, value: string]): Promise<boolean>;
}

export interface Network {
  records: DeviceRecords;
  /** Throws a `Problem` if the address is no address. */
  relayAt(address: RelayAddress, site: string): Relay;
  /** Joins this device's tabs. */
  channel(name: string): BroadcastChannel;
}

const STORE = 'records';

/** `library` is the name that the library is kept under. */
export function browserNetwork(library: string): Network {
  const use = async <Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> => {
    const database = await openDB(`${library}-relay`, 1, { upgrade: (made) => void made.createObjectStore(STORE) });
    return work(database).finally(() => database.close());
  };
  return {
    relayAt: httpRelay,
    channel: (name) => new BroadcastChannel(`${library} ${name}`),
    records: {
      get: (name) => use((database) => database.get(STORE, name)),
      getAll: (beginning) =>
        use(async (database) => {
          const [{ store }, range] = [database.transaction(STORE), IDBKeyRange.bound(beginning, `${beginning}\uffff`)];
          const [names, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
          return new Map(names.map((name, index) => [String(name).slice(beginning.length), values[index]]));
        }),
      put: (changes, guard) =>
        use(async (database) => {
          const { store, done } = database.transaction(STORE, 'readwrite');
          if (guard && (await store.get(guard[0])) !== guard[1]) return false;
          const writes = [...changes].map(([name, value]) => (value ? store.put(value, name) : store.delete(name)));
          await Promise.all([done, ...writes]);
          return true;
        }),
    },
  };
}
