/** Uses the real engine as a page does: through its messages alone. */
import type { Library } from '../engine/library/library.ts';
import type { OpenSource } from '../engine/library/protocol.ts';
import type { Navigation, TimelineMoment } from '../engine/playthrough/protocol.ts';
import { Problem } from '../engine/problem.ts';
import type {
  FromEngine,
  ModelSettings,
  PlayerInput,
  Questions,
  Reply,
  Snapshot,
  ToEngine,
} from '../engine/protocol.ts';
import { textsToString } from '../engine/text.ts';
import { Engine } from '../engine/worker/engine.ts';
import { MemoryLibrary } from './memory-library.ts';
import { textOf } from './reader.ts';

export class Tab {
  readonly engine: Engine;
  /** Whether it was behind, each time that it heard of a change. */
  readonly changes: boolean[] = [];
  snapshot!: Snapshot;
  reply!: Reply;
  #count = 0;
  readonly #waiting = new Map<number, (message: FromEngine) => void>();

  constructor(library: Library = new MemoryLibrary().connect(), model?: ModelSettings) {
    this.engine = new Engine((message) => {
      if (message.type === 'changed') this.changes.push(message.behind);
      else if (message.type === 'answer') this.#waiting.get(message.id)?.(message);
      else if (message.type === 'snapshot' || message.type === 'problem')
        this.#waiting.get(message.generation)?.(message);
    }, library);
    this.engine.receive({
      type: 'preferences',
      preferences: { base: 'http://localhost/', offerLevel: 'basic', visible: false, model },
    });
  }

  get turn() {
    return this.snapshot.turn;
  }

  async open(source: OpenSource | string) {
    const from: OpenSource = typeof source === 'string' ? { type: 'playthrough', id: source } : source;
    await this.#send((generation) => ({ type: 'open', generation, source: from }));
    return this;
  }

  begin(bytes: Uint8Array, name = 'story') {
    return this.open({ type: 'file', file: new Blob([bytes as BlobPart]), name, fresh: true });
  }

  async input(input: PlayerInput | Navigation) {
    await this.#send((generation) => ({ type: 'input', generation, input }));
    return textOf(this.reply);
  }

  /** Gives the last reply's text. */
  async type(...lines: (string | PlayerInput)[]) {
    for (const text of lines) await this.input(typeof text === 'string' ? { type: 'line', text } : text);
    return textOf(this.reply);
  }

  async ask<Name extends keyof Questions>(name: Name, ...args: Parameters<Questions[Name]>) {
    const message = await this.#send((id) => ({ type: 'question', id, question: { name, args } }));
    return (message.type === 'answer' ? message.answer : undefined) as ReturnType<Questions[Name]>;
  }

  async backUp(only?: string) {
    return (await this.ask('backUp', only)).file;
  }

  /** What is open then catches up, as it does in the page. */
  async import(file: Blob) {
    const intake = await this.ask('takeIn', [{ path: 'backup.inglenook', file }]);
    if (this.snapshot) await this.input({ type: 'refresh' });
    return intake;
  }

  async transcript() {
    const pages = [await this.ask('earlier', Infinity)];
    while (pages[0]?.[0]?.turn) pages.unshift(await this.ask('earlier', pages[0][0].turn));
    return textsToString(pages.flat().flatMap(({ texts }) => texts));
  }

  async saves() {
    return (await this.ask('saves')).map(({ name }) => name);
  }

  /** Every moment that can be reached from the Timeline by following its forks, with the moves that lead to it. */
  async timeline() {
    const moments = new Map<number, TimelineMoment & { path: string }>();
    const { current } = await this.ask('outline', 0);
    for (const ends: (number | undefined)[] = [undefined]; ends.length > 0; ) {
      for (const { moment, forks } of (await this.ask('outline', Infinity, ends.pop())).rows) {
        if (moments.has(moment.id)) continue;
        const before = moments.get(moment.parent ?? -1)?.path ?? '';
        moments.set(moment.id, { ...moment, path: `${before}/${moment.label}: ${moment.excerpt}` });
        ends.push(...forks.filter(({ end }) => !moments.has(end.id)).map(({ end }) => end.id));
      }
    }
    return { moments: [...moments.values()], here: moments.get(current)?.path ?? '' };
  }

  async #send(build: (number: number) => ToEngine) {
    const number = ++this.#count;
    const message = await new Promise<FromEngine>((resolve) => {
      this.#waiting.set(number, resolve);
      this.engine.receive(build(number));
    });
    this.#waiting.delete(number);
    if ('problem' in message && message.problem) throw new Problem(message.problem.message);
    if (message.type === 'snapshot') [this.snapshot, this.reply] = [message.snapshot, message.reply];
    return message;
  }
}
