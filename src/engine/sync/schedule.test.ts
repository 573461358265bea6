import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { MemoryLibrary } from '../../testing/memory-library.ts';
import { memoryNetwork } from '../../testing/memory-network.ts';
import { MemoryRelay } from '../../testing/memory-relay.ts';
import { fileBytes, testBench } from '../../testing/reader.ts';
import { Tab } from '../../testing/tab.ts';
import { fakeTime, pass } from '../../testing/time.ts';
import { RelayFault } from '../relay/relay.ts';
import { Schedule } from './schedule.ts';

beforeEach(fakeTime);
afterEach(() => vi.useRealTimers());

async function device(relay, { library = new MemoryLibrary(), network = memoryNetwork(relay) } = {}) {
  const made = { library, network, tab: new Tab(library.connect()), status: undefined };
  const schedule = new Schedule(library.connect(), network, (status) => Object.assign(made, { status }));
  onTestFinished(() => schedule.close());
  await schedule.takeOver('http://localhost/');
  return Object.assign(made, { schedule });
}

async function pair() {
  const relay = new MemoryRelay();
  const [laptop, phone] = [await device(relay), await device(relay)];
  await laptop.schedule.begin({ address: '' }, 'laptop');
  await pass(1000);
  await phone.schedule.join(laptop.status.link, 'phone');
  return { relay, laptop, phone };
}

const turnsOn = async ({ tab }) => (await tab.ask('shelf')).playthroughs.map(({ turn }) => turn);

async function eventually(check) {
  for (let seconds = 0; seconds < 120; seconds++) {
    await pass(1000);
    if (await check()) return;
  }
  expect.unreachable(`It never came about: ${check}`);
}

it('sends each change unasked, a game’s file too, and then falls silent', async () => {
  const { relay, laptop, phone } = await pair();
  await laptop.tab.begin(fileBytes('node_modules/glkote-term/tests/minizork.z3'));
  await laptop.tab.type('north');
  await eventually(async () => (await turnsOn(phone))[0] === 1 && phone.library.games.size === 1);
  await pass(25_000);
  const reads = vi.spyOn(relay, 'read');
  await pass(120_000);
  expect(reads).not.toHaveBeenCalled();
  expect([laptop.status, phone.status]).toMatchObject([0, 1].map(() => ({ toSend: [], toFetch: [], absent: [] })));
});

it('tries a relay that is down less and less often, and catches up when it is back', async () => {
  const { relay, laptop, phone } = await pair();
  await laptop.tab.begin(testBench());
  await eventually(async () => (await turnsOn(phone)).length === 1);
  relay.fault = new RelayFault('down');
  relay.wake();
  await laptop.tab.type('count');
  const reads = vi.spyOn(relay, 'read');
  await pass(120_000);
  expect([laptop.status.trouble, reads.mock.calls.length < 30]).toEqual(['The relay is not answering.', true]);
  relay.fault = undefined;
  await eventually(async () => (await turnsOn(phone))[0] === 1);
});

it('passes to the tab that the player has turned to', async () => {
  const { relay, laptop, phone } = await pair();
  const other = await device(relay, laptop);
  await eventually(() => laptop.status.isElsewhere);
  await laptop.tab.begin(testBench());
  await eventually(async () => (await turnsOn(phone)).length === 1);
  await laptop.schedule.takeOver('http://localhost/');
  await eventually(() => other.status.isElsewhere && !laptop.status.isElsewhere);
});

it('does not spin when only its long polls are refused', async () => {
  const { relay } = await pair();
  const reads = vi.spyOn(relay, 'read').mockImplementation(async (stream, from, reading) => {
    if (reading?.wait) throw new RelayFault('busy');
    return MemoryRelay.prototype.read.call(relay, stream, from);
  });
  await pass(60_000);
  expect(reads.mock.calls.length).toBeLessThan(120);
});
