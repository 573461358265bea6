/** Plays games through the engine alone, for the unit tests. */
import { readFileSync } from 'node:fs';
import { readGameFile } from '../engine/library/game-file.ts';
import { beginPlaythrough, resumePlaythrough } from '../engine/library/open.ts';
import type { Opened } from '../engine/playthrough/playthrough.ts';
import type { Reply } from '../engine/protocol.ts';
import { inputFromLine } from '../engine/scripts/typed-input.ts';
import { MemoryStorage } from '../engine/storage/memory-storage.ts';
import type { Storage } from '../engine/storage/storage.ts';
import { statusToString, textsToString } from '../engine/text.ts';

export const fileBytes = (path: string) => new Uint8Array(readFileSync(path));
export const published = (name: string) => fileBytes(`node_modules/glkote-term/tests/${name}`);
export const testBench = () => fileBytes('src/testing/fixtures/test-bench.z5');
export const screens = () => fileBytes('src/testing/fixtures/screens.z5');

export function textOf({ texts, notice }: Reply) {
  return [textsToString(texts.filter(({ role }) => role !== 'echo')), notice].filter(Boolean).join('\n');
}

export class Reader<Kept extends Storage = MemoryStorage> {
  readonly playthrough: Opened['playthrough'];
  readonly storage: Kept;
  reply: Reply;

  static async begin<Kept extends Storage = MemoryStorage>(
    bytes: Uint8Array,
    seed = 1,
    storage = new MemoryStorage() as Storage as Kept,
  ) {
    return new Reader(await beginPlaythrough(readGameFile(bytes), { fileName: 'story', seed }, { storage }), storage);
  }

  static async resume<Kept extends Storage>(storage: Kept) {
    return new Reader(await resumePlaythrough({ storage }), storage);
  }

  private constructor({ playthrough, opening }: Opened, storage: Kept) {
    this.playthrough = playthrough;
    this.storage = storage;
    this.reply = opening;
  }

  get text() {
    return textOf(this.reply);
  }

  get turn() {
    return this.playthrough.progress.turn;
  }

  get prompt() {
    return this.playthrough.view().prompt;
  }

  get status() {
    return statusToString(this.playthrough.view().status);
  }

  /** Types each line as the command line would take it, and gives the last reply's text. */
  async type(...lines: string[]) {
    for (const line of lines) this.reply = await this.playthrough.submit(inputFromLine(line, this.playthrough));
    return this.text;
  }

  /** As a button sends it, whatever the prompt. */
  async command(text: string) {
    this.reply = await this.playthrough.submit({ type: 'line', text });
    return this.text;
  }

  async tick() {
    this.reply = await this.playthrough.submit({ type: 'tick' });
    return this.text;
  }

  async transcript(role?: string) {
    const texts = (await this.playthrough.passages(Infinity)).flatMap((passage) => passage.texts);
    return textsToString(texts.filter((text) => text.role === (role ?? text.role)));
  }

  async offers(level: 'basic' | 'all' = 'basic') {
    return (await this.playthrough.offering.all(level)).map(({ command }) => command);
  }
}
