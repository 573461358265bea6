import { Fault } from './fault.ts';
import type { Memory } from './memory.ts';
import type { Screen } from './screen.ts';
import { Flags2 } from './story.ts';
import type { Charset } from './zscii.ts';

const MOST_TABLES = 16;

export interface StreamsState {
  screenOn: boolean;
  /** The tables of stream 3, innermost last. */
  tables: { address: number; length: number }[];
  /** Asked for once and kept, since a story may turn its transcript off and on in a turn (Standard 7.1.1.2). */
  transcriptFile?: string;
  /** Whether stream 4 is writing the player's commands to `commandsFile`. */
  recording: boolean;
  commandsFile?: string;
  /** The rest of a file of commands being replayed (Standard 10.2). */
  replay: string[];
}

/** Sends printed text to the screen, the transcript or a table in memory (Standard 7). */
export class Streams {
  state: StreamsState = { screenOn: true, tables: [], recording: false, replay: [] };
  /** Text that the two files have not been given yet. */
  unwritten = { transcript: '', commands: '' };
  readonly #memory: Memory;
  readonly #screen: Screen;
  readonly #charset: Charset;

  constructor(memory: Memory, screen: Screen, charset: Charset) {
    this.#memory = memory;
    this.#screen = screen;
    this.#charset = charset;
  }

  printZscii(codes: readonly number[] | Uint8Array): void {
    const table = this.state.tables.at(-1);
    if (!table) {
      this.print(this.#charset.text(codes));
      return;
    }
    for (const code of codes) if (code !== 0) this.#memory.setByte(table.address + 2 + table.length++, code);
  }

  print(text: string): void {
    if (this.state.tables.length > 0) {
      this.printZscii(this.#charset.codes(text));
      return;
    }
    if (this.state.screenOn) this.#screen.print(text, this.#memory.hasFlag2(Flags2.fixedPitch));
    this.#transcribe(text);
  }

  echo(line: string): void {
    this.#screen.echo(line);
    this.#transcribe(`${line}\n`);
    this.record(line);
  }

  record(input: string): void {
    if (this.state.recording) this.unwritten.commands += `${input}\n`;
  }

  openTable(address: number): void {
    if (this.state.tables.length === MOST_TABLES) throw new Fault('redirected its output to too many tables at once');
    this.state.tables.push({ address, length: 0 });
  }

  closeTable(): void {
    const table = this.state.tables.pop();
    if (table) this.#memory.setWord(table.address, table.length);
  }

  capture(): StreamsState {
    return copyOf(this.state);
  }

  restore(state: StreamsState): void {
    this.state = copyOf(state);
    this.unwritten = { transcript: '', commands: '' };
  }

  #transcribe(text: string): void {
    if (this.#memory.hasFlag2(Flags2.transcript) && !this.#screen.upperSelected) this.unwritten.transcript += text;
  }
}

function copyOf(state: StreamsState): StreamsState {
  return { ...state, tables: state.tables.map((table) => ({ ...table })), replay: [...state.replay] };
}
