/** Whatever people and the relay do, each seat's cards stay its own, and every screen comes back to the host's table. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MemoryRelay } from '../../testing/memory-relay.ts';
import { fuzz } from '../../testing/mutations.ts';
import { dealt, inStep } from '../../testing/remote-table.ts';
import { cardName } from '../games/mayi/protocol.ts';
import { readGameFile } from '../library/game-file.ts';
import { replay } from '../playthrough/replay.ts';
import { keyFor, publicKeyOf, sharedKey } from '../relay/keys.ts';
import { unsealEntry } from '../relay/sealing.ts';
import { openEnvelope, unsealFromGuest, unsealFromHost } from './messages.ts';

const CARD = /\b((10|[2-9JQKA])[SHDC]|JK)\b/g;
const cardsIn = (value) => JSON.stringify(value ?? null).match(CARD) ?? [];
const recordOf = ({ network }) => [...network.stored.values()].find(({ secretKey }) => secretKey);

const ACTIONS = {
  /** Whoever is asked does any of the things that they are offered. */
  async move(people, _person, pick) {
    const asked = people.filter(({ isAsked }) => isAsked);
    const mover = asked[pick % asked.length];
    await mover?.type(mover.commands[pick % mover.commands.length]);
  },
  call: (_, person) => person.type('mayi'),
  /** A line that names cards, and is refused or answered in private. */
  talk: (_, person, pick) =>
    person.type(
      [
        'hint',
        'hand',
        'sort suit',
        `lay ${person.panel.hand.slice(0, 3).join(' ')}`,
        `move ${person.panel.hand[0]} 3`,
        'mayi 2',
      ][pick % 6],
    ),
  async undo(people, person) {
    await person.type('/undo');
    for (const other of people) if (other !== person) await other.ask({ type: 'vote', agrees: true });
  },
  reload: (_, person) => person.reload(),
  async standIn([host], _person, pick) {
    for (const on of [true, false]) await host.ask({ type: 'stand-in', seat: 1 + (pick % 2), on });
  },
};

const steps = fc.array(
  fc.record({
    action: fc.oneof(
      { weight: 3, arbitrary: fc.constant('move') },
      { weight: 1, arbitrary: fc.constantFrom(...Object.keys(ACTIONS)) },
    ),
    person: fc.nat(2),
    pick: fc.nat(1000),
  }),
  { minLength: 60, maxLength: 90 },
);

it('gives a guest no card of another seat’s, in anything that they can unseal', async () => {
  await fuzz(fc.record({ secret: fc.nat(), steps }), 4, async ({ secret, steps }) => {
    const relay = new MemoryRelay();
    const people = await dealt(relay, secret);
    const [host, ben] = people;
    const tableKey = publicKeyOf(recordOf(host).secretKey);
    const bensKey = sharedKey(recordOf(ben).secretKey, tableKey);
    const mayKnow = new Set();
    const game = () => host.engine.current.playthrough.game;
    // A bot that stands in may draw a card and discard it, or end the hand, between two looks.
    const look = () => {
      const events = host.told.flatMap((news) => (news.type === 'snapshot' ? news.reply.events : []));
      for (const card of cardsIn([game().view(1).panel, events])) mayKnow.add(card);
    };
    const judged = new Set();
    let opened = 0;

    for (const { action, person, pick } of steps) {
      look();
      await ACTIONS[action](people, people[person], pick);
      await inStep(people);
      look();
      for (const entry of [...relay.streams.values()].flatMap(({ entries }) => entries)) {
        if (judged.has(entry)) continue;
        judged.add(entry);
        const envelope = openEnvelope(entry, tableKey);
        const all = [
          unsealFromHost(entry, bensKey),
          envelope && unsealFromGuest(envelope.sealed, bensKey),
          envelope && unsealEntry(keyFor('table', tableKey), envelope.sealed),
        ];
        if (all[0]) opened++;
        const text = JSON.stringify(all);
        const hidden = [0, 2, 3].flatMap((seat) => game().view(seat).panel.hand).filter((card) => !mayKnow.has(card));
        expect(
          cardsIn(all).filter((card) => !mayKnow.has(card)),
          action,
        ).toEqual([]);
        expect(
          hidden.filter((card) => card !== 'JK' && text.includes(cardName(card))),
          action,
        ).toEqual([]);
        expect(text).not.toContain(secret.toString(16).padStart(32, '0'));
      }
      for (const [seat, { panel }] of people.entries()) expect(panel).toEqual(game().view(seat).panel);
    }
    expect(opened).toBeGreaterThan(20);

    const { progress } = host.engine.current.playthrough;
    const again = await readGameFile(host.library.games.get(progress.origin.gameId)).open(progress.origin.setup);
    for await (const { difference } of replay(await progress.timeline.branchTo(progress.current.moment), again))
      expect(difference).toBeUndefined();
    expect(again.view(1).panel.hand.toSorted()).toEqual(ben.panel.hand.toSorted());
    for (const person of people) person.leave();
  });
});
