/** People at a table across devices, each using a real engine as their page does. */
import { expect, onTestFinished } from 'vitest';
import type { Panel } from '../engine/games/mayi/protocol.ts';
import type { OpenSource } from '../engine/library/protocol.ts';
import type { Offer } from '../engine/offers/protocol.ts';
import type { Navigation } from '../engine/playthrough/protocol.ts';
import type { FromEngine, Passage, PlayerInput, Reply, Snapshot, ToEngine } from '../engine/protocol.ts';
import type { Relay } from '../engine/relay/relay.ts';
import type { TableRequest } from '../engine/remote-table/protocol.ts';
import { textsToString } from '../engine/text.ts';
import { Engine } from '../engine/worker/engine.ts';
import { MemoryLibrary } from './memory-library.ts';
import { memoryNetwork } from './memory-network.ts';
import { fileBytes } from './reader.ts';

const SITE = 'http://localhost/';
const { setImmediate: soon } = globalThis;

/** It waits in real time, so it works whether or not a test has faked the timers. */
export async function until(holds: () => unknown, patienceMs = 20_000): Promise<void> {
  const began = process.hrtime.bigint();
  while (!holds()) {
    if (Number(process.hrtime.bigint() - began) / 1e6 > patienceMs) throw new Error(`It never came about: ${holds}`);
    await new Promise((resolve) => soon(resolve));
  }
}

export class Person {
  readonly name: string;
  readonly library: MemoryLibrary;
  readonly network: ReturnType<typeof memoryNetwork>;
  engine!: Engine;
  snapshot!: Snapshot;
  reply!: Reply;
  offers: Offer[] = [];
  passages: Passage[] = [];
  notice?: string;
  /** All that the page has been told. */
  readonly told: FromEngine[] = [];
  #source!: OpenSource;
  #isBusy = false;
  #isBehind = false;
  #problem?: string;

  constructor(name: string, relay: Relay, sameDeviceAs?: Person) {
    this.name = name;
    this.library = sameDeviceAs?.library ?? new MemoryLibrary();
    this.network = sameDeviceAs?.network ?? memoryNetwork(relay);
    this.#start();
    onTestFinished(() => this.leave());
  }

  get table() {
    return this.snapshot.table ?? expect.unreachable();
  }

  get panel(): Panel {
    return this.snapshot.view.panel as Panel;
  }

  get isAsked(): boolean {
    const { state } = this.table;
    return state?.seats[state.seat ?? -1]?.isAsked ?? false;
  }

  get commands(): string[] {
    return this.offers.map(({ command }) => command);
  }

  get transcript(): string {
    return textsToString(this.passages.flatMap(({ texts }) => texts));
  }

  /** What they were last told in answer. */
  get answer(): string {
    return textsToString(this.reply.texts.filter(({ role }) => role !== 'echo'));
  }

  async open(source: OpenSource): Promise<void> {
    await this.#send({ type: 'open', generation: 0, source });
    this.#source = source.type === 'table' ? source : { type: 'playthrough', id: this.snapshot.id };
  }

  async join(link: string | undefined): Promise<void> {
    await this.open({ type: 'table', link: link ?? '' });
    await this.ask({ type: 'join', name: this.name });
    await until(() => this.table.state);
  }

  /** The page goes without a word to anybody, and comes back. */
  async reload(): Promise<void> {
    this.leave();
    this.#start();
    await this.open(this.#source);
  }

  leave(): void {
    this.engine.receive({ type: 'close', generation: 0 });
  }

  input(input: PlayerInput | Navigation): Promise<void> {
    return this.#send({ type: 'input', generation: 0, input });
  }

  ask(request: TableRequest): Promise<void> {
    return this.input({ type: 'table', request });
  }

  /** `turnovers` is how many they had seen when they typed it. */
  async type(text: string, turnovers = this.table.turnovers): Promise<string> {
    await this.input({ type: 'line', text, turnovers });
    return this.answer;
  }

  /** Lays down and lays off if it can, calls for nothing, and discards its last card. */
  plainMove(): string {
    const wanted = [/^lay /, /^layoff /, /^no$/, /^allow$/, /^draw stock$/];
    const [first] = wanted.flatMap((pattern) => this.commands.filter((command) => pattern.test(command)));
    return first ?? this.commands.at(-1) ?? '';
  }

  #start(): void {
    const engine = new Engine((message) => this.engine === engine && this.#hear(message), this.library.connect());
    [this.engine, engine.network] = [engine, this.network];
    [this.#isBusy, this.#isBehind] = [false, false];
    engine.receive({ type: 'preferences', preferences: { base: SITE, offerLevel: 'basic', visible: true } });
  }

  #hear(message: FromEngine): void {
    const copy = structuredClone(message);
    this.told.push(copy);
    if (copy.type === 'changed') this.#isBehind ||= copy.behind;
    if (copy.type === 'problem') this.#problem = copy.problem.message;
    if (copy.type === 'offers') this.offers = copy.offers;
    if (copy.type === 'snapshot') {
      [this.snapshot, this.passages] = [copy.snapshot, copy.passages ?? this.passages];
      if (copy.reply.texts.length > 0 || copy.reply.type !== 'meta') this.reply = copy.reply;
      this.notice = copy.reply.notice ?? this.notice;
    }
    if (copy.type === 'offers' || copy.type === 'problem') this.#isBusy = false;
    if (this.#isBehind && !this.#isBusy) {
      [this.#isBehind, this.#isBusy] = [false, true];
      this.engine.receive({ type: 'input', generation: 0, input: { type: 'refresh' } });
    }
  }

  async #send(message: ToEngine): Promise<void> {
    await until(() => !this.#isBusy);
    [this.#isBusy, this.notice, this.#problem] = [true, undefined, undefined];
    this.engine.receive(message);
    await until(() => !this.#isBusy);
    if (this.#problem) throw new Error(this.#problem);
  }
}

export function newGame(secret: number, options: Record<string, string> = {}): OpenSource {
  const apart = secret.toString(16).padStart(32, '0');
  const file = new Blob([fileBytes('public/games/may-i.json') as BlobPart]);
  return { type: 'file', file, name: 'may-i.json', fresh: true, options: { names: 'Ann', apart, ...options } };
}

/** Ann is the host, and the others sit in this order. Each may have their own way to the relay. */
export async function gather(
  relay: Relay | ((name: string) => Relay),
  secret = 1,
  options = {},
  guests = ['Ben', 'Cy'],
) {
  const people = ['Ann', ...guests].map((name) => new Person(name, typeof relay === 'function' ? relay(name) : relay));
  const [host, ...others] = people as [Person, ...Person[]];
  await host.open(newGame(secret, options));
  await host.ask({ type: 'invite', relay: { address: '' } });
  for (const guest of others) await guest.join(host.table.link);
  return people;
}

export async function dealt(...given: Parameters<typeof gather>): Promise<Person[]> {
  const people = await gather(...given);
  await people[0]?.ask({ type: 'deal' });
  await inStep(people);
  return people;
}

/** Waits until every screen shows the host's position. */
export async function inStep(people: Person[]): Promise<void> {
  const standing = ({ snapshot, table }: Person): string =>
    JSON.stringify([snapshot.turn, table.state?.seats, table.state?.proposal]);
  const isCurrent = (person: Person): boolean =>
    standing(person) === standing(people[0] as Person) && !person.table.isSending && !person.table.trouble;
  await until(
    () => people.every(isCurrent) && people[0]?.snapshot.turn === people[0]?.engine.current.playthrough.progress.turn,
  );
}

/** Everybody makes plain moves until something holds. */
export async function playUntil(people: Person[], holds: () => unknown): Promise<void> {
  for (let moves = 0; !holds(); moves++) {
    const mover = people.find(({ isAsked }) => isAsked);
    if (!mover || moves > 3000) throw new Error('The game ended first.');
    await mover.type(mover.plainMove());
    await inStep(people);
  }
}

/** Until all of these are being asked whether they want the discard, of whom the first in order of play comes first. */
export async function untilAllAsked(people: Person[], callers: Person[]): Promise<Person[]> {
  await playUntil(people, () => callers.every(({ commands }) => commands.includes('no')));
  const order = callers[0]?.panel.apart?.asked ?? [];
  return callers.toSorted((a, b) => order.indexOf(a.panel.seat ?? 0) - order.indexOf(b.panel.seat ?? 0));
}
