/** A device whose library is synced, a round at a time. */
import type { Library } from '../engine/library/library.ts';
import type { Relay } from '../engine/relay/relay.ts';
import { Sync } from '../engine/sync/sync.ts';
import { MemoryLibrary } from './memory-library.ts';
import { memoryNetwork } from './memory-network.ts';
import { Tab } from './tab.ts';

const SITE = 'http://localhost/';
const { setImmediate: soon } = globalThis;

export class SyncedDevice {
  readonly name: string;
  readonly network: ReturnType<typeof memoryNetwork>;
  readonly connect: () => Library;
  tab: Tab;
  sync!: Sync;

  constructor(name: string, relay: Relay, library: MemoryLibrary | (() => Library) = new MemoryLibrary()) {
    [this.name, this.network] = [name, memoryNetwork(relay)];
    this.connect = library instanceof MemoryLibrary ? () => library.connect() : library;
    this.tab = new Tab(this.connect());
  }

  get status() {
    return this.sync.status;
  }

  /** As when the page is opened, with only what was stored. */
  async start(): Promise<this> {
    const library = this.connect();
    const sync = await Sync.open(library, this.network, SITE);
    library.onChange((owner) => sync.noteChange(owner));
    this.sync = sync;
    return this;
  }

  async pair(first?: SyncedDevice): Promise<this> {
    await this.start();
    await (first ? this.sync.join(first.status.link ?? '', this.name) : this.sync.begin({ address: '' }, this.name));
    return this.exchange();
  }

  /** A round, and every parcel that can travel. */
  async exchange(greets = false): Promise<this> {
    // Word of another connection's write comes as a message.
    for (let turns = 0; turns < 3; turns++) await new Promise((resolve) => soon(resolve));
    await this.sync.round(greets);
    for (let parcels = 0; parcels < 200; parcels++) {
      const finish = await this.sync.carry(new AbortController().signal).catch(() => undefined);
      if (!finish) break;
      finish();
      await this.sync.round();
    }
    return this;
  }

  /** The library as its screen lists it, less what is in the bin. */
  async titles(): Promise<string[]> {
    return (await this.tab.ask('shelf')).games.flatMap(({ title, deletedAt }) => (deletedAt ? [] : title)).sort();
  }
}

export async function paired(relay: Relay, ...names: string[]): Promise<SyncedDevice[]> {
  const devices: SyncedDevice[] = [];
  for (const name of names) devices.push(await new SyncedDevice(name, relay).pair(devices[0]));
  await inTurn(...devices);
  return devices;
}

export async function inTurn(...devices: SyncedDevice[]): Promise<void> {
  for (const device of devices) await device.exchange();
}
