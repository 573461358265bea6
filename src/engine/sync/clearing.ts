/** Takes things off the relay. */
import { letterboxes } from './devices.ts';
import { announcedLogs, indexOf } from './log.ts';
import { nameOfParcel } from './outbox.ts';
import type { Parts } from './traffic.ts';

/** The parcels of what has been replaced or deleted. A device that still has one sends it again if it is asked. */
export async function sweep({ relay, pairing, ledger, outbox }: Parts): Promise<void> {
  for (const [id, account] of ledger.accounts) {
    for (const name of account.parcels.keys())
      if (!outbox.needs(account, name)) ledger.account(id).parcels.delete(name);
    const inUse = new Set([...account.parcels.values()].map(({ stream }) => stream?.name));
    for (const stream of account.streams) {
      if (inUse.has(stream)) continue;
      await relay.remove(stream);
      ledger.account(id).streams.delete(stream);
    }
  }
  pairing.mustSweep = false;
}

/** The index goes before the log, or another device would take the log for lost, and begin a new one. */
export async function erase({ relay, pairing, ledger }: Parts): Promise<void> {
  const logs = [
    ...((await announcedLogs(relay, pairing.key)) ?? []),
    pairing.log,
    ...pairing.former.map(({ log }) => log),
  ];
  const streams = [
    ...[...ledger.accounts.values()].flatMap(({ streams }) => [...streams]),
    ...letterboxes(pairing, 'both ways'),
    ...pairing.introductions,
    ...[...pairing.former, pairing].map(({ key }) => indexOf(key)),
    ...logs.flatMap((log) => log?.stream ?? []),
  ];
  for (const stream of new Set(streams)) await relay.remove(stream);
}

/** Once the library has gone from the relay: whatever this device had put there that no other could know of. */
export async function withdraw({ relay, pairing, ledger }: Parts): Promise<void> {
  const untold = [...ledger.accounts.values()].flatMap(({ parcels, logged }) =>
    [...parcels].flatMap(([name, parcel]) =>
      parcel.stream && !logged.has(nameOfParcel(name, parcel)) ? parcel.stream.name : [],
    ),
  );
  const filling = pairing.isFilling && pairing.log ? [pairing.log.stream] : [];
  for (const stream of [...filling, ...letterboxes(pairing, 'outward'), ...pairing.introductions, ...untold])
    await relay.remove(stream);
}
