import { describe, expect, it } from 'vitest';
import { MemoryRelay } from '../../testing/memory-relay.ts';
import { inTurn, paired, SyncedDevice } from '../../testing/synced-device.ts';
import { add, idOf, playing, turnOn } from '../../testing/synced-play.ts';
import { RelayFault } from '../relay/relay.ts';

describe('removing a device', () => {
  it('tells it so, keeps anything new from it, and carries on with one that was off', async () => {
    const { relay, devices, laptop, phone, id } = await playing('tablet');
    const [tablet, { link }] = [devices[2], laptop.status];
    const old = structuredClone(relay.streams);
    await laptop.sync.removeDevice(idOf(tablet));
    await laptop.tab.type('count');
    await inTurn(laptop, tablet);
    expect([tablet.status.whyEnded, await turnOn(tablet, id)]).toEqual(['removed', 2]);
    await expect(new SyncedDevice('thief', relay).pair({ status: { link } })).rejects.toThrow(
      'That link no longer works',
    );

    // The removed device puts the old streams back, in the hope that the phone will write to them.
    for (const [name, stream] of old) relay.streams.set(name, structuredClone(stream));
    await phone.start();
    await (await phone.tab.open(id)).type('cafe');
    relay.onAppend = (entries, stream) => (old.has(stream) ? expect.unreachable() : entries);
    await inTurn(phone, laptop);
    expect((await (await laptop.tab.open(id)).timeline()).moments).toHaveLength(5);
    expect([phone.status.trouble, phone.status.link, phone.status.devices.length]).toEqual([
      undefined,
      laptop.status.link,
      2,
    ]);
  });

  it('is followed by one that was off, and has never heard of the remover', async () => {
    const { relay, laptop, phone, id } = await playing();
    const newPhone = await new SyncedDevice('new phone', relay).pair(phone);
    await newPhone.sync.removeDevice(idOf(phone));
    await inTurn(newPhone, phone);
    await laptop.tab.type('count');
    await laptop.exchange(true);
    await inTurn(laptop, newPhone, phone);
    expect([laptop.status.link, await turnOn(newPhone, id), await turnOn(phone, id)]).toEqual([
      newPhone.status.link,
      3,
      2,
    ]);
  });

  it('gives the new key to no device that it has brought in since', async () => {
    const { relay, laptop, phone, tablet, id } = await playing('tablet');
    await laptop.sync.removeDevice(idOf(tablet));
    const puppet = await new SyncedDevice('puppet', relay).pair(tablet);
    await inTurn(phone, laptop);
    await (await phone.tab.open(id)).type('count');
    for (const device of [phone, laptop, puppet, phone, puppet]) await device.exchange(true);
    expect([await turnOn(laptop, id), await turnOn(puppet, id), puppet.status.state]).toEqual([3, 2, 'ended']);
  });

  it('keeps what the others had sent before it', async () => {
    const { laptop, phone, tablet, id } = await playing('tablet');
    await (await phone.tab.open(id)).type('count');
    await phone.exchange();
    await laptop.sync.removeDevice(idOf(tablet));
    expect(await turnOn(await laptop.exchange(), id)).toBe(3);
  });

  it('takes effect at once with the relay down, and is finished later', async () => {
    const { relay, devices, laptop, phone } = await playing('tablet');
    relay.fault = new RelayFault('down');
    await laptop.sync.removeDevice(idOf(devices[2]));
    expect((await laptop.exchange()).status).toMatchObject({ isRemoving: true, devices: { length: 2 } });
    relay.fault = undefined;
    await laptop.start();
    await inTurn(laptop, phone);
    expect([laptop.status.isRemoving, phone.status.link]).toEqual([false, laptop.status.link]);
  });

  it('on two devices at once leaves a key that neither of the removed has', async () => {
    const { devices, laptop, phone, id } = await playing('tablet', 'reader');
    await inTurn(...devices);
    await laptop.sync.removeDevice(idOf(devices[2]));
    await phone.sync.removeDevice(idOf(devices[3]));
    for (const device of [laptop, phone, laptop, phone, ...devices]) await device.exchange(true);
    await laptop.tab.type('count');
    await inTurn(...devices);
    expect(await Promise.all(devices.map((device) => turnOn(device, id)))).toEqual([3, 3, 2, 2]);
    expect(devices.map(({ status }) => status.state)).toEqual(['on', 'on', 'ended', 'ended']);
  });

  it('that has left by itself takes it off the others’ lists', async () => {
    const { laptop, phone, id } = await playing();
    await phone.sync.leave();
    await laptop.exchange();
    expect([laptop.status.devices.length, phone.status.state, await turnOn(phone, id)]).toEqual([1, 'off', 2]);
    expect([...phone.network.stored.keys()]).toEqual(['sync keeper']);
  });
});

describe('erasing', () => {
  it('takes everything off the relay, and no other device sends it again unasked', async () => {
    const { relay, devices, laptop, phone, id } = await playing('tablet');
    await add(phone, 'Middling', 100_000);
    await phone.sync.removeDevice(idOf(devices[2]));
    await inTurn(phone, laptop, phone);
    await phone.sync.erase();
    await laptop.tab.type('count');
    await inTurn(laptop, laptop);
    expect([relay.streams.size, phone.status.state, laptop.status.whyEnded]).toEqual([0, 'off', 'gone']);
    expect([await turnOn(phone, id), await turnOn(laptop, id)]).toEqual([2, 3]);
  });

  it('is not undone by a removal that was waiting on another device', async () => {
    const { relay, laptop, phone, tablet } = await playing('tablet');
    await phone.sync.removeDevice(idOf(tablet));
    await laptop.sync.erase();
    await phone.exchange();
    expect([relay.streams.size, phone.status.state]).toEqual([0, 'ended']);
  });

  it('is finished by the others, of the letters that passed between them', async () => {
    const { relay, devices, laptop, phone, tablet } = await playing('tablet');
    await phone.sync.removeDevice(idOf(tablet));
    await inTurn(phone, laptop, phone);
    await laptop.sync.erase();
    await inTurn(...devices);
    expect(relay.streams.size).toBe(0);
  });

  it('takes a parcel whose tab was killed as it went up', async () => {
    const relay = new MemoryRelay();
    const [laptop] = await paired(relay, 'laptop');
    await add(laptop, 'Middling', 100_000);
    await laptop.sync.round();
    await laptop.sync.carry(new AbortController().signal);
    await (await (await laptop.start()).exchange()).sync.erase();
    expect(relay.streams.size).toBe(0);
  });
});
