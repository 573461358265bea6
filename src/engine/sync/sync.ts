/** A library that is synced, on one device. Each method must end before the next begins. */
import { explain } from '../explain.ts';
import type { Library } from '../library/library.ts';
import { Problem } from '../problem.ts';
import { relayUrl } from '../relay/http-relay.ts';
import { newKey } from '../relay/keys.ts';
import { linkTo, readLink } from '../relay/link.ts';
import type { Network } from '../relay/network.ts';
import { NO_OWN_RELAY, type RelayAddress } from '../relay/protocol.ts';
import { isFault, type Relay } from '../relay/relay.ts';
import { Carrier } from './carrier.ts';
import { erase } from './clearing.ts';
import { members, newPairing } from './devices.ts';
import { Exchange } from './exchange.ts';
import { GAME_FILE } from './holdings.ts';
import { Inbox } from './inbox.ts';
import { ofType } from './items.ts';
import { Ledger, type Pairing, TakenOver } from './ledger.ts';
import { announcedLogs, IDLE_SECONDS, indexOf } from './log.ts';
import { Outbox } from './outbox.ts';
import { forgetStream } from './parcels.ts';
import { PAIRING, SYNC_OFF, type SyncStatus } from './protocol.ts';
import { Watcher } from './watcher.ts';

/** The key and the log are made sure of this often, and after any failure. */
const SURE_FOR_MS = 60_000;

const HAS_LIED = 'The relay changed or held back something. It was noticed, and has been asked for again.';
const OWN_LINK = 'This device syncs with that library already. Open the link on the one that you want to add.';
const OLD_LINK = 'That link no longer works: its library was erased, or a device was removed since. Make a new one.';

export class Sync {
  readonly #library: Library;
  readonly #network: Network;
  readonly #site: string;
  readonly #ledger: Ledger;
  #watcher!: Watcher;
  #inbox!: Inbox;
  #outbox!: Outbox;
  #paired?: { pairing: Pairing; relay: Relay; exchange: Exchange; carrier: Carrier };
  #sureAt?: number;
  #trouble?: string;

  static async open(library: Library, network: Network, site: string): Promise<Sync> {
    return new Sync(library, network, site, await Ledger.open(network.records));
  }

  private constructor(library: Library, network: Network, site: string, ledger: Ledger) {
    [this.#library, this.#network, this.#site, this.#ledger] = [library, network, site, ledger];
    this.#connect();
  }

  get status(): SyncStatus {
    if (!this.#paired) return SYNC_OFF;
    const { pairing, exchange, carrier } = this.#paired;
    const [watcher, transfers] = [this.#watcher, this.#outbox.transfers()];
    const titles = (ids: string[]): string[] => [
      ...new Set(ids.flatMap((id) => watcher.titleOf(id) ?? 'Something deleted')),
    ];
    const unsent = this.#outbox
      .unsent()
      .filter(([, holdings]) => holdings.some(({ type, isSlight }) => !isSlight && type !== 'want'));
    const [unstored] = [...this.#inbox.troubles, ...watcher.troubles].map(
      ([id, why]) => `${watcher.titleOf(id) ?? 'A game'}: ${why}`,
    );
    return {
      state: pairing.whyEnded ? 'ended' : 'on',
      whyEnded: pairing.whyEnded,
      link: linkTo(PAIRING, pairing, this.#site),
      relayHost: relayUrl(pairing.relay.address, this.#site).host,
      devices: members(pairing).map(([id, { name, seenAt }]) => ({ id, name, seenAt, isThis: id === pairing.id })),
      syncedAt: pairing.syncedAt,
      toSend: titles([
        ...unsent.map(([id]) => id),
        ...transfers.flatMap(({ owner, holding }) => (holding ? owner : [])),
      ]),
      toFetch: titles(transfers.flatMap(({ owner, holding }) => (!holding && watcher.titleOf(owner) ? owner : []))),
      isRemoving: pairing.owesKey && pairing.isFilling,
      trouble: pairing.whyEnded ? undefined : (this.#trouble ?? carrier.troubleWith(transfers) ?? unstored),
      warning: exchange.traffic.hasLied ? HAS_LIED : undefined,
      offers: [...this.#inbox.deletions(), ...[...this.#inbox.offers.values()].flatMap((offer) => offer ?? [])],
      absent: [...this.#ledger.accounts].flatMap(([gameId, { waiting, parcels, held }]) =>
        ofType(waiting.values(), 'parcel')
          .filter(({ name }) => name === GAME_FILE && !held.has(name))
          .map(({ parcel }) => ({ gameId, size: parcel.size, isOnRelay: !!parcels.get(GAME_FILE)?.stream })),
      ),
    };
  }

  /** Whether the last round got through. */
  get isFailing(): boolean {
    return this.#trouble !== undefined;
  }

  /** How many bytes the log has come to. */
  get weight(): number {
    return this.#paired?.pairing.log?.weight ?? 0;
  }

  noteChange(owner?: string): void {
    this.#watcher.suspect(owner);
  }

  setOpen(owners: string[]): void {
    this.#inbox.setOpen(owners);
  }

  /** The next round sends even what would have waited for a move. */
  hurry(): void {
    if (this.#paired) this.#paired.exchange.traffic.isHurried = true;
  }

  want(gameId: string): void {
    if (this.#paired && !this.#ledger.accounts.get(gameId)?.isWanted) this.#ledger.account(gameId).isWanted = true;
  }

  async begin(address: RelayAddress, name: string): Promise<void> {
    const pairing = newPairing(address, newKey(), name);
    await this.#network
      .relayAt(address, this.#site)
      .create(indexOf(pairing.key), IDLE_SECONDS)
      .catch((error: unknown) => {
        throw isFault(error, 'garbled') && !address.address.trim() ? new Problem(NO_OWN_RELAY) : error;
      });
    await this.#pair(pairing);
    this.#paired?.exchange.beginLog();
    await this.#ledger.store();
  }

  checkLink(link: string): void {
    if (this.#has(readLink(PAIRING, link, this.#site).key)) throw new Problem(OWN_LINK);
  }

  /** The link is tried first, so that one which leads nowhere changes nothing. */
  async join(link: string, name: string): Promise<void> {
    const { relay, key } = readLink(PAIRING, link, this.#site);
    if (this.#has(key)) return;
    if (!(await announcedLogs(this.#network.relayAt(relay, this.#site), key))) throw new Problem(OLD_LINK);
    await this.leave();
    await this.#pair(newPairing(relay, key, name));
  }

  /** Brings this device and the relay into step, but for parcels. One that `greets` takes nothing on trust. */
  async round(greets = false): Promise<void> {
    if (!this.#paired) return;
    const { pairing, exchange } = this.#paired;
    if (greets) this.#watcher.suspectAll();
    if (greets) exchange.traffic.greeting = 'first';
    try {
      await this.#settle();
      if (pairing.whyEnded === 'removed') return;
      const isSure = !greets && this.#sureAt !== undefined && Math.abs(Date.now() - this.#sureAt) < SURE_FOR_MS;
      if (!isSure || pairing.whyEnded) await exchange.findLog();
      if (!isSure) this.#sureAt = Date.now();
      if (!pairing.whyEnded) await exchange.exchange();
      if (!pairing.whyEnded) pairing.syncedAt = Date.now();
      this.#trouble = undefined;
    } catch (error) {
      if (error instanceof TakenOver) throw error;
      [this.#trouble, this.#sureAt] = [explain(error), undefined];
    }
    await this.#ledger.store().catch((error: unknown) => {
      if (error instanceof TakenOver) throw error;
      this.#trouble = explain(error);
    });
  }

  /** Waits a while for the relay to have something new. After a failure, the key is made sure of again. */
  async news(signal: AbortSignal): Promise<'news' | 'none' | 'failure'> {
    const { relay, pairing, exchange } = this.#paired ?? {};
    if (!relay || !pairing?.log || pairing.mustReadAgain || exchange?.traffic.greeting) return 'news';
    const { stream, offset } = pairing.log;
    const read = await relay.read(stream, offset, { wait: true, signal }).catch(() => undefined);
    if (read || signal.aborted) return read?.entries.length ? 'news' : 'none';
    this.#sureAt = undefined;
    return 'failure';
  }

  /** This alone may go on during the others. */
  async carry(signal: AbortSignal): Promise<(() => void) | undefined> {
    const paired = this.#paired;
    const finish = await paired?.carrier.carry(signal);
    return finish && (() => paired === this.#paired && finish());
  }

  /** It needs no relay, since what is offered has been read already. */
  async acceptOffer(owner: string): Promise<void> {
    const { open } = this.#inbox;
    const wasOpen = open.delete(owner);
    await this.#settle().finally(() => wasOpen && open.add(owner));
  }

  /** It takes effect here at once, and on the others once the relay can be reached. */
  async removeDevice(id: string): Promise<void> {
    const { pairing, exchange } = this.#paired ?? {};
    if (!pairing || id === pairing.id || pairing.removed.has(id)) return;
    pairing.removed.add(id);
    exchange?.changeKey();
    this.#sureAt = undefined;
    await this.#ledger.store();
  }

  async sendAgain(): Promise<void> {
    const { pairing, exchange, relay } = this.#paired ?? {};
    if (pairing?.whyEnded !== 'gone') return;
    await relay?.create(indexOf(pairing.key), IDLE_SECONDS);
    Object.assign(pairing, { whyEnded: undefined, owesKey: pairing.removed.size > 0 });
    for (const [id, { parcels }] of this.#ledger.accounts)
      for (const [name, { stream }] of parcels) forgetStream(this.#ledger.account(id), name, stream?.name);
    exchange?.beginLog();
    this.#sureAt = undefined;
    await this.#ledger.store();
  }

  async leave(): Promise<void> {
    const { pairing, exchange } = this.#paired ?? {};
    const own = pairing?.devices.get(pairing.id);
    if (pairing?.log && own && !pairing.whyEnded)
      await exchange?.traffic
        .append(pairing.log, { changes: [], devices: [[pairing.id, { ...own, hasLeft: true }]] })
        .catch(String);
    await this.#pair(undefined);
  }

  async erase(): Promise<void> {
    await this.#paired?.carrier.removeAbandoned();
    if (this.#paired) await erase(this.#paired.exchange.parts);
    await this.#pair(undefined);
  }

  #has(key: Uint8Array): boolean {
    const own = this.#paired?.pairing;
    return own !== undefined && !own.whyEnded && indexOf(own.key) === indexOf(key);
  }

  /** What was done here is noticed before anything is merged, so that a deletion covers only what this device had. */
  async #settle(): Promise<void> {
    const device = this.#paired?.pairing.id ?? '';
    await this.#watcher.look(device);
    // A game that is open is wanted, with all that came with it.
    for (const id of this.#inbox.open) {
      const playing = this.#watcher.playthroughs.get(id);
      if (playing) this.want(playing.gameId);
    }
    if (await this.#inbox.merge()) await this.#watcher.look(device);
    await this.#ledger.store();
  }

  async #pair(pairing: Pairing | undefined): Promise<void> {
    this.#ledger.reset(pairing);
    this.#connect();
    await this.#ledger.store();
    await this.#ledger.noteUpload(undefined);
  }

  #connect(): void {
    const [ledger, library, { pairing }, open] = [this.#ledger, this.#library, this.#ledger, this.#inbox?.open];
    const watcher = new Watcher(library, ledger);
    const [inbox, outbox] = [new Inbox(library, ledger, watcher), new Outbox(ledger, watcher)];
    [this.#watcher, this.#inbox, this.#outbox] = [watcher, inbox, outbox];
    inbox.setOpen([...(open ?? [])]);
    this.#paired = this.#sureAt = this.#trouble = undefined;
    if (!pairing) return;
    const relay = this.#network.relayAt(pairing.relay, this.#site);
    const parts = { relay, pairing, ledger, watcher, inbox, outbox, settle: () => this.#settle() };
    this.#paired = { pairing, relay, exchange: new Exchange(parts), carrier: new Carrier(parts) };
  }
}
