/** One device's dealings with the relay: under which key, in which log, and when to begin another. */
import { newKey } from '../relay/keys.ts';
import { isFault } from '../relay/relay.ts';
import { sweep, withdraw } from './clearing.ts';
import { introduce, readPost, sendKey, strangersTo } from './devices.ts';
import type { Device, LogReading } from './ledger.ts';
import {
  type Announcement,
  announce,
  announcedLogs,
  IDLE_SECONDS,
  indexOf,
  isLater,
  newLog,
  readingOf,
} from './log.ts';
import { type Parts, Traffic } from './traffic.ts';

/** A log is begun again once it is twice what it was at first, and this much more. */
const SLACK = 200_000;

export class Exchange {
  readonly parts: Parts;
  readonly traffic: Traffic;

  constructor(parts: Parts) {
    this.parts = parts;
    this.traffic = new Traffic(parts);
  }

  /** Makes sure of the key, and of which log is in use. Nothing is sent before this. */
  async findLog(): Promise<void> {
    const { relay, pairing } = this.parts;
    const logs = (await this.#findIndex([])) ?? (await this.#findIndex(await strangersTo(relay, pairing)));
    if (pairing.whyEnded === 'removed') return;
    if (!logs && !pairing.whyEnded) await withdraw(this.parts);
    pairing.whyEnded = logs ? undefined : 'gone';
    if (!logs) return;
    if (pairing.owesKey) await sendKey(relay, pairing);
    pairing.owesKey = false;

    const [latest, own] = [logs.at(-1), pairing.log];
    if (latest && own && latest.stream === own.stream) pairing.isFilling = false;
    else if (latest && (isLater(latest, own) || (pairing.isFilling && latest.number === own?.number))) {
      if (own && pairing.isFilling) await relay.remove(own.stream);
      else pairing.former.push({ key: pairing.key, log: own });
      pairing.isFilling = false;
      this.traffic.turnTo(readingOf(latest, latest.weight));
    } else if (own) {
      // A rival that has lost is removed like any former log, or its readers would wait on it for news.
      if (latest && pairing.former.every(({ log }) => log?.stream !== latest.stream))
        pairing.former.push({ key: pairing.key, log: readingOf(latest, latest.weight) });
      if (!pairing.isFilling) await announce(relay, pairing.key, own);
    }
  }

  /** From now on, nothing goes out under the old key. */
  changeKey(): void {
    this.beginLog();
    Object.assign(this.parts.pairing, { key: newKey(), owesKey: true });
  }

  beginLog(): LogReading {
    const { pairing } = this.parts;
    pairing.former.push({ key: pairing.key, log: pairing.log });
    pairing.isFilling = true;
    return this.traffic.turnTo(newLog(pairing.log));
  }

  async exchange(): Promise<void> {
    const { relay, pairing } = this.parts;
    let log = pairing.log ?? this.beginLog();
    if (!pairing.isFilling) log = await this.#catchUp(log);
    if (!pairing.isFilling && log.weight > 2 * (log.firstWeight ?? 0) + SLACK) log = this.beginLog();
    try {
      if (pairing.isFilling) await relay.create(log.stream, IDLE_SECONDS);
      await this.traffic.send(log);
      if (pairing.isFilling) await this.#finishLog(log);
      await this.#tidy();
    } catch (error) {
      if (isFault(error, 'full')) await this.#makeRoom(log);
      else if (isFault(error, 'missing', 'lost') && pairing.isFilling) {
        await relay.remove(log.stream);
        this.traffic.turnTo({ ...newLog(log), number: log.number });
      }
      throw error;
    }
  }

  /** Gives nothing if there is none. A new key gets one only while the library is still there under some other. */
  async #findIndex(strangers: [string, Device][]): Promise<Announcement[] | undefined> {
    const { relay, pairing } = this.parts;
    const { key, known, isRemoved } = await readPost(relay, pairing, strangers);
    if (isRemoved) pairing.whyEnded = 'removed';
    if (isRemoved) return [];
    if (key === 'new') this.changeKey();
    else if (key) {
      pairing.former.push({ key: pairing.key, log: pairing.log });
      // It is passed on, for any device that has never heard of the one that made it.
      Object.assign(pairing, { key, log: undefined, isFilling: false, owesKey: true });
    }
    const logs = await announcedLogs(relay, pairing.key);
    if (logs || !pairing.owesKey || !pairing.isFilling) return logs;
    for (const other of [...pairing.former.map(({ key }) => key), ...known]) {
      if (!(await announcedLogs(relay, other))) continue;
      await relay.create(indexOf(pairing.key), IDLE_SECONDS);
      return [];
    }
    return undefined;
  }

  /** What seems to be missing may only have been lost on its way here, so the log is first read again. */
  async #catchUp(log: LogReading): Promise<LogReading> {
    const { parts, traffic } = this;
    try {
      if ((await traffic.receive(log)) && !parts.pairing.mustReadAgain) return log;
      const again = traffic.turnTo(readingOf(log, log.firstWeight));
      await traffic.receive(again);
      return again.missing.size > 0 ? this.beginLog() : again;
    } catch (error) {
      if (!isFault(error, 'missing', 'lost')) throw error;
      await this.findLog();
      const { whyEnded, log: next, isFilling } = parts.pairing;
      if (whyEnded) throw error;
      if (!next || next.stream === log.stream) return this.beginLog();
      if (!isFilling) await traffic.receive(next);
      return next;
    }
  }

  async #finishLog(log: LogReading): Promise<void> {
    const { relay, pairing } = this.parts;
    await this.findLog();
    if (pairing.log !== log || pairing.whyEnded) return;
    await announce(relay, pairing.key, log);
    Object.assign(pairing, { isFilling: false, mustSweep: true });
    log.firstWeight = log.weight;
  }

  /** Others may have added to the old log while the new one was filled, and may be off by now. */
  async #tidy(): Promise<void> {
    const { relay, pairing } = this.parts;
    const { log: current, former } = pairing;
    if (!current || pairing.isFilling || pairing.whyEnded) return;
    if (former.length > 0) {
      for (const { key, log } of former) if (log) await this.traffic.takeRest(key, log);
      await this.traffic.receive(current);
      await this.traffic.send(current);
      for (const { key, log } of former) {
        if (indexOf(key) !== indexOf(pairing.key)) {
          await introduce(relay, pairing, key);
          await relay.remove(indexOf(key));
        }
        if (log && log.stream !== current.stream) await relay.remove(log.stream);
      }
      pairing.former = [];
    }
    if (pairing.mustSweep) await sweep(this.parts);
  }

  /** A log that is full gives way to a new one. A new one that does not fit gives way to the old, unless the key has changed. */
  async #makeRoom(log: LogReading): Promise<void> {
    const { relay, pairing } = this.parts;
    await sweep(this.parts);
    const before = pairing.former.at(-1);
    const old = pairing.former.filter(({ key }) => indexOf(key) !== indexOf(pairing.key));
    for (const each of old) {
      if (each.log) await this.traffic.takeRest(each.key, each.log);
      if (each.log) await relay.remove(each.log.stream);
      each.log = undefined;
    }
    if (!pairing.isFilling) {
      if (log.weight > (log.firstWeight ?? 0) + SLACK / 4) this.beginLog();
    } else if (before?.log) {
      await relay.remove(log.stream);
      pairing.former.pop();
      pairing.isFilling = false;
      this.traffic.turnTo(readingOf(before.log, before.log.weight));
    }
  }
}
