/** Keeps a library in step in the background: a round soon after each change here or there, and parcels in between. */
import type { Library } from '../library/library.ts';
import { Problem } from '../problem.ts';
import { pause } from '../relay/follow.ts';
import type { Network } from '../relay/network.ts';
import type { RelayAddress } from '../relay/protocol.ts';
import { isGame } from './inbox.ts';
import { TakenOver } from './ledger.ts';
import { SYNC_OFF, type SyncRequests, type SyncStatus } from './protocol.ts';
import { Sync } from './sync.ts';

/** Moves that come quickly go together. Each save in the studio is a whole file, so after a long one it waits longer. */
const GATHERING_MS = 400;
const BYTES_A_SECOND = 10_000;
const LONGEST_GATHERING_MS = 20_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

export class Schedule implements SyncRequests {
  readonly #library: Library;
  readonly #network: Network;
  readonly #tell: (status: SyncStatus) => void;
  readonly #tabs: BroadcastChannel;
  #sync?: Sync;
  #site = '';
  #open: string[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  /** Aborts when this tab stops syncing, or the pairing changes. */
  #running = new AbortController();
  /** Aborts when there is a reason for a round. */
  #resting = new AbortController();
  #isCarrying = false;
  #hasChanged = false;

  constructor(library: Library, network: Network, tell: (status: SyncStatus) => void) {
    [this.#library, this.#network, this.#tell] = [library, network, tell];
    this.#tabs = network.channel('sync');
    this.#tabs.onmessage = () => this.#giveWay();
    library.onChange((owner) => {
      this.#sync?.noteChange(owner);
      this.#hasChanged = true;
      this.#resting.abort();
    });
  }

  async takeOver(site: string): Promise<void> {
    this.#site = site;
    if (this.#sync) return this.#resting.abort();
    await this.#inTurn(async () => {});
  }

  async setOpen(owners: string[]): Promise<void> {
    this.#open = owners;
    this.#sync?.setOpen(owners);
    this.#resting.abort();
  }

  async hurry(): Promise<void> {
    this.#sync?.hurry();
    if (this.#sync) await this.#inTurn((sync) => sync.round(), this.#sync);
  }

  begin(relay: RelayAddress, name: string): Promise<void> {
    return this.#afresh((sync) => sync.begin(relay, name));
  }

  checkLink(link: string): Promise<void> {
    return this.#inTurn(async (sync) => sync.checkLink(link));
  }

  join(link: string, name: string): Promise<void> {
    return this.#afresh((sync) => sync.join(link, name));
  }

  syncNow(): Promise<void> {
    return this.#afresh((sync) => sync.round(true), true);
  }

  acceptOffer(owner: string): Promise<void> {
    return this.#inTurn((sync) => sync.acceptOffer(owner));
  }

  want(gameId: string): Promise<void> {
    return this.#afresh(async (sync) => sync.want(gameId), true);
  }

  removeDevice(id: string): Promise<void> {
    return this.#afresh(async (sync) => {
      // A device that has joined since the last round must be given the new key too.
      await sync.round();
      await sync.removeDevice(id);
    });
  }

  sendAgain(): Promise<void> {
    return this.#afresh((sync) => sync.sendAgain());
  }

  leave(): Promise<void> {
    return this.#afresh((sync) => sync.leave());
  }

  erase(): Promise<void> {
    return this.#afresh(async (sync) => {
      // So as to know of every parcel.
      await sync.round();
      await sync.erase();
    });
  }

  close(): void {
    this.#running.abort();
    this.#resting.abort();
    this.#tabs.close();
  }

  /** Any wait after a failure is cut short. So is a parcel on its way, unless it `keepsCarrying`. */
  async #afresh(work: (sync: Sync) => Promise<void>, keepsCarrying = false): Promise<void> {
    if (keepsCarrying && this.#isCarrying) return this.#inTurn(work).finally(() => this.#resting.abort());
    this.#running.abort();
    this.#resting.abort();
    await this.#inTurn(work).finally(() => this.#start());
  }

  /** Whatever the player asks of a tab makes it the one that syncs. */
  #inTurn(work: (sync: Sync) => Promise<void>, onlyOf?: Sync): Promise<void> {
    const done = this.#queue.then(async () => {
      if (onlyOf && onlyOf !== this.#sync) return;
      const sync = this.#sync ?? (await this.#becomeKeeper());
      try {
        await work(sync);
      } catch (error) {
        if (error instanceof TakenOver) this.#giveWay();
        throw error;
      } finally {
        if (sync === this.#sync) this.#tell(sync.status);
      }
    });
    this.#queue = done.catch(String);
    return done;
  }

  async #becomeKeeper(): Promise<Sync> {
    if (!this.#site) throw new Problem('Sync has not started yet. Try again.');
    this.#tabs.postMessage(undefined);
    const sync = await Sync.open(this.#library, this.#network, this.#site);
    sync.setOpen(this.#open);
    this.#sync = sync;
    this.#start();
    return sync;
  }

  #giveWay(): void {
    const { status = SYNC_OFF } = this.#sync ?? {};
    this.#running.abort();
    this.#resting.abort();
    if (this.#sync) this.#tell({ ...status, isElsewhere: true });
    this.#sync = undefined;
  }

  #start(): void {
    this.#running.abort();
    this.#running = new AbortController();
    if (this.#sync) this.#run(this.#sync, this.#running.signal).catch(String);
  }

  async #run(sync: Sync, running: AbortSignal): Promise<void> {
    for (let [failures, failedPolls] = [0, 0]; !running.aborted && sync.status.state !== 'off'; ) {
      const resting = new AbortController();
      const before = sync.weight;
      [this.#resting, this.#hasChanged] = [resting, false];
      await this.#inTurn(async () => void (running.aborted || (await sync.round())), sync);
      const isStuck = sync.isFailing || sync.status.state === 'ended';
      failures = isStuck ? failures + 1 : 0;
      if (!isStuck) void this.#carry(sync, running);

      const ended = performance.now();
      const rest = AbortSignal.any([resting.signal, running]);
      let heard = 'none';
      while (!isStuck && !rest.aborted && heard === 'none') {
        const asked = performance.now();
        heard = await sync.news(rest);
        if (heard === 'none') await pause(asked + GATHERING_MS - performance.now(), rest);
      }
      // A poll fails once whenever the log is replaced, and that is news.
      failedPolls = heard === 'failure' ? failedPolls + 1 : 0;
      if (isStuck || failedPolls > 1) await pause(retryAfter(Math.max(failures, failedPolls - 1)), rest);
      const grown = Math.min((1000 * Math.max(sync.weight - before, 0)) / BYTES_A_SECOND, LONGEST_GATHERING_MS);
      const earliest = ended + (this.#hasChanged && this.#open.some(isGame) ? grown : 0) + GATHERING_MS / 4;
      await pause(Math.max(earliest - performance.now(), this.#hasChanged ? GATHERING_MS : 0), running);
    }
  }

  async #carry(sync: Sync, running: AbortSignal): Promise<void> {
    if (this.#isCarrying) return;
    this.#isCarrying = true;
    for (let failures = 0; !running.aborted; ) {
      try {
        const finish = await sync.carry(running);
        if (!finish) break;
        await this.#inTurn(async () => {
          finish();
          await sync.round();
        }, sync);
      } catch {
        // A round may make room, or find out what is wrong.
        await this.#inTurn(async () => void (running.aborted || (await sync.round())), sync).catch(String);
        await pause(retryAfter(++failures), running);
      }
    }
    this.#isCarrying = false;
    if (running.aborted) this.#resting.abort();
  }
}

function retryAfter(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
}
