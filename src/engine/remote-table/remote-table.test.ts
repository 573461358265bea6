import { afterEach, describe, expect, it, vi } from 'vitest';
import { MemoryRelay } from '../../testing/memory-relay.ts';
import { dealt, gather, inStep, newGame, Person, playUntil, until, untilAllAsked } from '../../testing/remote-table.ts';
import { fakeTime, pass } from '../../testing/time.ts';
import { PLAYER_COMMANDS } from '../playthrough/commands/index.ts';
import { keyFor } from '../relay/keys.ts';
import { readLink } from '../relay/link.ts';
import { RelayFault } from '../relay/relay.ts';
import { sealEntry } from '../relay/sealing.ts';
import { ABSENT_MS, openEnvelope, streamsOf } from './messages.ts';

afterEach(() => vi.useRealTimers());

/** One person's way to the relay, which can be cut. */
function cuttable(relay) {
  const line = { isCut: false };
  const through =
    (name) =>
    async (...args) => {
      const result = line.isCut ? undefined : await relay[name](...args);
      if (line.isCut) throw new RelayFault('down');
      return result;
    };
  return Object.assign(line, ...['create', 'append', 'read', 'remove'].map((name) => ({ [name]: through(name) })));
}

const seatsOf = ({ table }) => table.state.seats.map(({ name, is }) => `${name} ${is}`);
const onTurn = (people, person) => playUntil(people, () => person.commands.includes('draw stock'));

describe('gathering', () => {
  it('connects to nothing until the host invites, or a guest gives a name', async () => {
    const relay = new MemoryRelay();
    const [ann, ben] = [new Person('Ann', relay), new Person('Ben', relay)];
    await ann.open(newGame(1));
    expect(relay.streams.size).toBe(0);
    await ann.ask({ type: 'invite', relay: { address: '', token: 'sesame' } });
    expect(ann.table.link).toMatch(/^http:\/\/localhost\/#table=[\w-]{43}$/);
    await ben.open({ type: 'table', link: ann.table.link });
    expect([relay.traffic.appended, ben.table.relayHost]).toEqual([0, 'localhost']);
  });

  it('seats guests in the order that they come, leaves the rest to bots, and shows no card before the deal', async () => {
    const people = await gather(new MemoryRelay(), 1, {}, ['Ben', 'Heron']);
    await inStep(people);
    expect(seatsOf(people[1])).toEqual(['Ann host', 'Ben guest', 'Heron guest', 'Wren bot']);
    expect(people.map(({ panel }) => panel)).toEqual([undefined, undefined, undefined]);
    expect(await people[1].type('deal')).toBe('Ann has yet to deal.');
  });

  it.each([
    ['ann', 'Somebody at this table is called Ann already.'],
    ['You', 'Give a name that the others will know you by.'],
    ['2', 'The name “2” would be taken for the number of a seat.'],
  ])('says why the name “%s” will not do, and takes another', async (name, reason) => {
    const [, guest] = await gather(new MemoryRelay(), 1, {}, [name]);
    expect([guest.table.state.seat, guest.table.state.whyUnseated]).toEqual([undefined, reason]);
    await guest.ask({ type: 'join', name: ' Ben\n' });
    await until(() => guest.table.state.seat === 1);
    expect(seatsOf(guest)[1]).toBe('Ben guest');
  });

  it('lets the host remove a guest, who does not sit down again unasked', async () => {
    const [ann, ben] = await gather(new MemoryRelay());
    await ann.ask({ type: 'unseat', seat: 1 });
    await ben.reload();
    await until(() => ann.table.state.standing.length === 1 && !ben.table.trouble);
    expect([seatsOf(ann)[1], ben.table.state.seat]).toEqual(['Wren bot', undefined]);
  });

  it('shows a latecomer nothing until the host gives them a seat', async () => {
    const relay = new MemoryRelay();
    const [ann] = await dealt(relay);
    const di = new Person('Di', relay);
    await di.join(ann.table.link);
    expect([di.panel, di.transcript, await di.type('draw stock')]).toEqual([
      undefined,
      '',
      'You have no seat at this table.',
    ]);
    const [{ id }] = ann.table.state.standing;
    await ann.ask({ type: 'seat', id, seat: 1 });
    expect(ann.answer).toBe('That seat cannot be given to them now.');
    await ann.ask({ type: 'seat', id, seat: 3 });
    await until(() => di.panel?.hand.length >= 11);
    expect(seatsOf(ann)[3]).toBe('Di guest');
  });

  it('asks a latecomer for another name if somebody who is here has theirs', async () => {
    const relay = new MemoryRelay();
    const [ann] = await dealt(relay);
    const late = new Person('ben', relay);
    await late.join(ann.table.link);
    expect([late.table.state.whyUnseated, ann.table.state.standing]).toEqual([
      'Somebody at this table is called Ben already.',
      [],
    ]);
    await late.ask({ type: 'join', name: 'Benny' });
    await until(() => ann.table.state.standing[0]?.name === 'Benny');
  });

  it.each([
    ['locked', 'The relay needs its owner’s token.'],
    ['garbled', 'This site has no relay of its own.'],
  ])('gives no link when the relay is %s, and says why', async (fault, words) => {
    const relay = Object.assign(new MemoryRelay(), { fault: new RelayFault(fault) });
    const ann = new Person('Ann', relay);
    await ann.open(newGame(1));
    await ann.ask({ type: 'invite', relay: { address: '' } });
    expect([ann.table.link, ann.notice]).toEqual([undefined, expect.stringContaining(words)]);
  });
});

describe('calling “May I?”', () => {
  it.each(['first', 'last'])('goes to the earliest in order of play, whose call arrives %s', async (arrives) => {
    const people = await dealt(new MemoryRelay());
    const [earlier, later] = await untilAllAsked(people, people.slice(1));
    const seen = later.table.turnovers;
    if (arrives === 'last') {
      await later.type('mayi');
      await inStep(people);
      expect([later.panel.apart.hasCalled, earlier.panel.mayI, earlier.commands]).toEqual([true, null, ['mayi', 'no']]);
    }
    await earlier.type('mayi');
    for (const other of people) if (other.commands.includes('no')) await other.type('no');
    await inStep(people);
    if (arrives === 'first') expect(await later.type('mayi', seen)).toContain('That came too late.');
    else expect(later.transcript).toContain(`${later.name} calls too, but ${earlier.name} comes first`);
    for (const { transcript } of people) expect(transcript).toContain(`${earlier.name} calls “May I?”`);
    expect(later.transcript).not.toContain(`${later.name} calls “May I?”`);
  });

  it('goes to a later caller once those before them have let it go', async () => {
    const people = await dealt(new MemoryRelay());
    const [earlier, later] = await untilAllAsked(people, people.slice(1));
    await later.type('mayi');
    await earlier.type('no');
    await playUntil(people, () => earlier.transcript.includes(`${later.name} calls “May I?”`));
    expect(earlier.transcript).not.toContain('> mayi');
  });

  it('is still open to each person, for themselves, after the turn player has drawn', async () => {
    const people = await dealt(new MemoryRelay());
    const [ann, ben] = people;
    await playUntil(
      people,
      () => ann.commands.some((each) => each.startsWith('discard')) && ben.commands.includes('mayi'),
    );
    expect([ben.commands, await ann.type('mayi Ben')]).toEqual([['mayi'], 'You can only call for yourself.']);
    await ben.type('mayi');
    expect(ben.transcript).toContain('Ben calls “May I?”');
  });

  it('still waits for somebody who chooses, as they are being asked, to be asked less', async () => {
    const people = await dealt(new MemoryRelay());
    for (let calls = 0; calls < 5; calls++) {
      const [first] = await untilAllAsked(people, people.slice(1));
      await playUntil(people, () => people[0].engine.current.playthrough.game.seats.awaited() === first.panel.seat);
      await first.type('ask helpful');
      expect(first.isAsked).toBe(true);
      for (const line of ['ask always', first.plainMove()]) await first.type(line);
      await inStep(people);
    }
  });

  it('lets each person choose which cards they are asked about', async () => {
    const [ann, ben] = await dealt(new MemoryRelay());
    await ben.type('ask helpful');
    await ann.type('hand');
    expect([ann.panel.ask, ben.panel.ask]).toEqual(['always', 'helpful']);
  });
});

describe('a guest’s move', () => {
  it('counts once, though the relay gives it to the host again and again', async () => {
    const relay = new MemoryRelay();
    const people = await dealt(relay);
    const [ann, ben] = people;
    await onTurn(people, ben);
    relay.onAppend = (entries) => [...entries, ...entries];
    const { turn } = ann.snapshot;
    await ben.type('draw stock');
    await ben.type('move 1 5');
    const { hand } = ben.panel;
    const inbox = [...relay.streams.values()][0].entries;
    inbox.push(...inbox);
    relay.wake();
    await ben.type('score');
    expect([ann.snapshot.turn, ben.panel.hand, ben.transcript.match(/Ben draws/g).length]).toEqual([turn + 1, hand, 1]);
  });

  it('is refused out of turn, and no player command of the host’s is theirs', async () => {
    const people = await dealt(new MemoryRelay());
    const [ann, ben] = people;
    await onTurn(people, ann);
    const { turn } = ann.snapshot;
    for (const line of ['draw stock', 'mayi Cy', '/restart', '/save mine', ' /transcript']) {
      await ben.type(line);
      expect([line, ben.reply.type, ben.reply.effects]).toEqual([line, 'refused', []]);
    }
    await ben.ask({ type: 'stand-in', seat: 2, on: true });
    expect([ben.answer, ann.snapshot.turn]).toEqual(['Only the host can give another’s seat to a bot.', turn]);
  });

  it('cannot be used by another guest to take them from their seat, or mark them away', async () => {
    const relay = new MemoryRelay();
    const people = await dealt(relay);
    const [ann, ben] = people;
    await ben.reload();
    await inStep(people);
    const { key } = readLink('table', ann.table.link, 'http://localhost/');
    const { toHost } = streamsOf(key);
    const sent = [...relay.streams.get(toHost).entries];
    const { from, sealed } = openEnvelope(sent[0], key);
    // X25519 ignores a public key's last bit.
    const twin = sealEntry(keyFor('table', key), { from: from.with(31, from[31] ^ 0x80), sealed });
    await relay.append(toHost, [...Array(20).fill(twin), ...sent.toReversed()]);
    const told = ann.told.length;
    await people[2].type('hand');
    const seen = ann.told.slice(told).flatMap((news) => news.snapshot?.table.state.seats[1].isPresent ?? []);
    expect([ben.table.state.seat, ann.table.state.standing, seen.includes(false)]).toEqual([1, [], false]);
  });

  it('waits while their network is down, through a reload too, and is played when it is back', async () => {
    const relay = new MemoryRelay();
    const line = cuttable(relay);
    const people = await dealt((name) => (name === 'Ben' ? line : relay));
    const [ann, ben] = people;
    await onTurn(people, ben);
    line.isCut = true;
    await ben.type('draw stock');
    expect([ben.table.isSending, ben.table.trouble, ben.offers]).toEqual([true, 'The relay is not answering.', []]);
    await ben.type('hand');
    expect([ben.reply.type, ben.notice]).toEqual(['failed', expect.stringContaining('has not reached the host yet')]);
    await ben.reload();
    line.isCut = false;
    await until(() => ann.transcript.includes('Ben draws'));
    await inStep(people);
    expect(ben.panel.hand).toHaveLength(12);
  });
});

describe('coming and going', () => {
  it('leaves a guest the reason why a move that was held up came too late', async () => {
    const relay = new MemoryRelay();
    const line = cuttable(relay);
    const people = await dealt((name) => (name === 'Ben' ? line : relay));
    const [ann, ben] = people;
    await onTurn(people, ben);
    line.isCut = true;
    await ben.type('draw stock');
    await ann.ask({ type: 'stand-in', seat: 1, on: true });
    line.isCut = false;
    await inStep(people);
    await until(() => ben.transcript.includes('Ben discards'));
    expect(ben.transcript).toContain('That came too late.');
  });

  it('brings a guest who reloads back to their seat, and to what was played meanwhile', async () => {
    const people = await dealt(new MemoryRelay());
    const [ann, ben] = people;
    await onTurn(people, ann);
    const { hand } = ben.panel;
    ben.leave();
    await until(() => !ann.table.state.seats[1].isPresent);
    await ann.type('draw stock');
    await ben.reload();
    await inStep(people);
    expect([ben.panel.hand, ben.transcript]).toEqual([hand, expect.stringContaining('Ann draws from the stock.')]);
  });

  it('shows the last table while the host is away, and resumes by the same link though the relay has forgotten it', async () => {
    const relay = new MemoryRelay();
    const people = await dealt(relay);
    const [ann, ben] = people;
    await onTurn(people, ben);
    const [{ link }, { hand }] = [ann.table, ben.panel];
    ann.leave();
    await until(() => ben.table.trouble?.includes('The host’s device is not answering'));
    relay.streams.clear();
    relay.wake();
    await ben.reload();
    expect(ben.panel.hand).toEqual(hand);
    await ann.reload();
    await inStep(people);
    await ben.type('draw stock');
    expect([ann.table.link, ben.panel.hand.length]).toEqual([link, 12]);
  });

  it('notices a guest who has gone silent, and plays on when the streams have filled', async () => {
    fakeTime();
    const relay = new MemoryRelay();
    const line = cuttable(relay);
    const people = await dealt((name) => (name === 'Cy' ? line : relay));
    const [ann] = people;
    line.isCut = true;
    await pass(ABSENT_MS + 1000);
    expect(ann.table.state.seats.map(({ isPresent }) => isPresent)).toEqual([true, true, false, true]);
    line.isCut = false;
    await pass(5000);
    await onTurn(people, ann);
    relay.room = relay.size;
    await ann.type('draw stock');
    await pass(5000);
    await inStep(people);
    expect(people[2].transcript).toContain('Ann draws from the stock.');
  });

  it('lets a bot play an absent seat, until its person takes it back', async () => {
    const people = await dealt(new MemoryRelay());
    const [ann, ben, cy] = people;
    await onTurn(people, ben);
    ben.leave();
    await ann.ask({ type: 'stand-in', seat: 1, on: true });
    await inStep([ann, cy]);
    expect(cy.transcript).toMatch(/A bot is playing for Ben\.[\s\S]+Ben discards/);
    await onTurn([ann, cy], ann);
    await ben.reload();
    await inStep(people);
    expect(await ben.type('mayi')).toContain('Take your seat back first.');
    await ben.ask({ type: 'stand-in', seat: 1, on: false });
    await inStep(people);
    await onTurn(people, ben);
  });

  it('has one host, in the tab that opened the table last', async () => {
    const relay = new MemoryRelay();
    const [ann, ...guests] = await dealt(relay);
    const again = new Person('Ann', relay, ann);
    await again.open({ type: 'playthrough', id: ann.snapshot.id });
    await until(() => ann.table.isElsewhere);
    await inStep([again, ...guests]);
    await onTurn([again, ...guests], guests[1]);
    await ann.type('hand');
    expect([ann.reply.type, ann.offers]).toEqual(['failed', []]);
  });

  it('keeps everybody’s seat and link for the next game', async () => {
    const people = await dealt(new MemoryRelay(), 1, { players: '3', bots: 'easy' }, ['Ben']);
    const [ann, ben] = people;
    const [{ link }, { id: finished }] = [ann.table, ann.snapshot];
    await ben.ask({ type: 'stand-in', seat: 1, on: true });
    await inStep(people);
    await playUntil(people, () => ann.snapshot.view.prompt.type === 'ended');
    await ann.open(newGame(2, { players: '3', ask: 'helpful' }));
    await until(() => ben.table.state.isGathering);
    await ann.ask({ type: 'deal' });
    await inStep(people);
    expect([ann.table.link, ben.panel.seat, ben.panel.handNumber]).toEqual([link, 1, 1]);
    expect([ben.table.state.seats[1].hasStandIn, ann.panel.ask, ben.panel.ask]).toEqual([false, 'helpful', 'always']);
    await ann.open({ type: 'playthrough', id: finished });
    await until(() => ben.snapshot.view.prompt.type === 'ended');
  });
});

describe('undo', () => {
  async function afterBensDiscard() {
    const people = await dealt(new MemoryRelay());
    const [, ben] = people;
    await onTurn(people, ben);
    await ben.type('draw stock');
    const [{ hand }, discard] = [ben.panel, ben.plainMove()];
    await ben.type(discard);
    await inStep(people);
    return { people, hand, move: /Ben discards[^.]+/.exec(ben.transcript)[0] };
  }

  it('takes back a person’s own last move once all the others agree', async () => {
    const { people, hand, move } = await afterBensDiscard();
    const [ann, ben, cy] = people;
    const seen = ann.table.turnovers;
    await ben.type('/undo');
    await inStep(people);
    expect(cy.table.state.proposal).toEqual({ by: 1, words: `go back to before “${move}”`, undecided: [0, 2] });
    await ann.ask({ type: 'vote', agrees: true });
    await inStep(people);
    expect(ben.panel.hand).toHaveLength(11);
    await cy.ask({ type: 'vote', agrees: true });
    await inStep(people);
    expect([ben.panel.hand, ann.answer]).toEqual([hand, `Ben went back to before “${move}”.`]);
    expect(cy.transcript).not.toMatch(/^Ben discards/m);
    expect(await ann.type('no', seen)).toContain('The game has been taken to another move since.');
  });

  it.each([
    ['says no', (ann) => ann.ask({ type: 'vote', agrees: false }), 'Ann would rather play on.'],
    ['plays on', (ann) => ann.type('no'), 'Play has gone on, so nothing is taken back.'],
  ])('does not happen if one of them %s', async (_, act, notice) => {
    const { people } = await afterBensDiscard();
    const [ann, ben] = people;
    await ben.type('/undo');
    await act(ann);
    await inStep(people);
    expect([ben.transcript, ben.table.state.proposal, ben.panel.hand.length]).toEqual([
      expect.stringContaining(notice),
      undefined,
      11,
    ]);
  });

  it('waits for somebody who is away, until a bot has their seat', async () => {
    const { people, hand } = await afterBensDiscard();
    const [ann, ben, cy] = people;
    cy.leave();
    await ben.type('/undo');
    await ann.ask({ type: 'vote', agrees: true });
    await until(() => ann.table.state.proposal?.undecided.join() === '2' && !ann.table.state.seats[2].isPresent);
    await ann.ask({ type: 'stand-in', seat: 2, on: true });
    await inStep([ann, ben]);
    expect([ben.panel.hand, ben.table.state.seats[2].hasStandIn]).toEqual([hand, true]);
  });

  it('leaves everybody in the seat that they have been given since', async () => {
    const relay = new MemoryRelay();
    const [ann, ben, cy] = await dealt(relay);
    await onTurn([ann, ben, cy], ann);
    await ann.type('draw stock');
    await inStep([ann, ben]);
    ben.leave();
    await until(() => !ann.table.state.seats[1].isPresent);
    const di = new Person('Di', relay);
    for (const [seat, arrive] of [
      [1, () => di.join(ann.table.link)],
      [3, () => ben.reload()],
    ]) {
      await arrive();
      await until(() => ann.table.state.standing[0]);
      await ann.ask({ type: 'seat', id: ann.table.state.standing[0].id, seat });
    }
    await ann.type('/undo');
    await inStep([ann, ben, cy, di]);
    for (const guest of [ben, cy, di]) await guest.ask({ type: 'vote', agrees: true });
    await until(() => ann.panel.hand.length === 11);
    expect(seatsOf(ann)).toEqual(['Ann host', 'Di guest', 'Cy guest', 'Ben guest']);
  });

  it('is the only way that any command of the host’s moves the game', async () => {
    const { people } = await afterBensDiscard();
    const [ann, ben, cy] = people;
    await ann.type('/save here');
    await playUntil(people, () => ann.transcript.includes('Ann draws'));
    const { turn } = ann.snapshot;
    for (const { name } of PLAYER_COMMANDS) await ann.type(`/${name}`);
    await ann.input({ type: 'jump', moment: 2 });
    await inStep(people);
    expect([ben.snapshot.turn, ben.table.state.proposal.words]).toEqual([turn, `go back ${turn - 2} moves`]);

    await ann.type('/restart');
    for (const guest of [ben, cy]) await guest.ask({ type: 'vote', agrees: true });
    await inStep(people);
    expect([ben.table.state.isGathering, seatsOf(ben)]).toEqual([
      true,
      ['Ann host', 'Ben guest', 'Cy guest', 'Heron bot'],
    ]);
  });
});

describe('a time limit', () => {
  it('lets a call go, and has a bot play a turn, for whoever is late', async () => {
    fakeTime();
    const people = await dealt(new MemoryRelay());
    const [ann, ben] = people;
    await onTurn(people, ben);
    await ann.ask({ type: 'time-limit', seconds: 30 });
    await pass(29_000);
    expect([ben.table.deadline - Date.now(), ann.table.deadline]).toEqual([1000, undefined]);
    const seen = ben.table.turnovers;
    await pass(2000);
    expect(ann.transcript).toMatch(/Ben ran out of time\.\s+Ben (draws|takes)[\s\S]+Ben discards/);
    expect(await ben.type('draw stock', seen)).toContain('That came too late.');
    await until(() => ann.commands.includes('no'));
    await pass(30_000);
    expect(ann.transcript).toContain('Ann ran out of time.');
    expect(ann.transcript).not.toContain('Ann calls');
  });

  it('rests once nobody is playing', async () => {
    fakeTime();
    const [ann] = await dealt(new MemoryRelay());
    await ann.ask({ type: 'time-limit', seconds: 30 });
    await pass(150_000);
    const { turn } = ann.snapshot;
    await pass(90_000);
    expect([turn > 1, ann.snapshot.turn]).toEqual([true, turn]);
  });
});
