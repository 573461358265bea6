/** Play and sync, as they must work through any relay that speaks the protocol. */
import { expect, it } from 'vitest';
import type { Relay } from '../engine/relay/relay.ts';
import { testBench } from './reader.ts';
import { dealt, inStep, playUntil, untilAllAsked } from './remote-table.ts';
import { inTurn, paired } from './synced-device.ts';
import { storyOfSize } from './synced-play.ts';

export function letsDevicesMeet(open: () => Promise<Relay>): void {
  it('carries a hand of May I?, with a contested call and a guest’s reload', async () => {
    const people = await dealt(await open());
    const [earlier, later] = await untilAllAsked(people, people.slice(1));
    for (const caller of [later, earlier]) await caller.type('mayi');
    await inStep(people);
    await playUntil(people, () =>
      later.transcript.includes(`${later.name} calls too, but ${earlier.name} comes first`),
    );
    await later.reload();
    await inStep(people);
    await playUntil(people, () => people[0].panel.handNumber === 2);
    expect(people.map(({ panel }) => panel.scores)).toEqual(people.map(() => [people[0].panel.lastHand?.points]));
  });

  it('carries a library, through a change of key, and is left empty', async () => {
    const relay = await open();
    const created = new Set<string>();
    const create: Relay['create'] = (stream, seconds) =>
      relay.create(stream, seconds).then(() => void created.add(stream));
    const [laptop, phone, tablet] = await paired({ ...relay, create }, 'laptop', 'phone', 'tablet');
    await laptop.tab.begin(new TextEncoder().encode(storyOfSize('Long', 1_600_000)));
    const { id } = (await laptop.tab.begin(testBench())).snapshot;
    await laptop.tab.type('count', '/save one');
    await inTurn(laptop, phone);
    await laptop.sync.removeDevice(laptop.status.devices.find(({ name }) => name === 'tablet')?.id ?? '');
    await (await phone.tab.open(id)).type('roll');
    await inTurn(laptop, phone, laptop, tablet);
    expect([(await laptop.tab.open(id)).turn, await phone.tab.saves(), await tablet.titles()]).toEqual([
      2,
      ['one'],
      [],
    ]);
    expect(
      (
        await phone.tab.open({
          type: 'library',
          gameId: (await phone.tab.ask('shelf')).games.find(({ title }) => title === 'Long')?.id ?? '',
        })
      ).turn,
    ).toBe(0);

    await phone.sync.erase();
    await laptop.exchange();
    for (const stream of created) await expect(relay.read(stream, 'now')).rejects.toMatchObject({ fault: 'missing' });
  });
}
