import type { Attachment, Pitch, Text } from '../protocol.ts';
import type { Recorded } from './records.ts';

/** Hears of play as it happens, ahead of the reply. */
export interface Listener {
  text(turn: number, text: Text): void;
  bleep(pitch: Pitch): void;
}

/** All that came of one input, however many steps it took. */
export interface Reply {
  type: 'start' | 'turn' | 'meta' | 'refused';
  texts: Text[];
  /** A remark from the player program that is no part of the transcript, such as what undo took back. */
  notice?: string;
  /** Text that the listener has heard is no longer in the transcript, which must be read afresh. */
  rewound?: boolean;
  attachment?: Attachment;
  quit?: boolean;
}

/** Gathers a reply, and the text and inputs of the step in flight. */
export class Exchange {
  readonly reply: Reply;
  #texts: Text[] = [];
  #inputs: Recorded[] = [];
  readonly #heard: (text: Text) => void;

  constructor(type: Reply['type'], heard: (text: Text) => void) {
    this.reply = { type, texts: [] };
    this.#heard = heard;
  }

  print(text: Text): void {
    this.#texts.push(text);
    this.#heard(text);
  }

  record(input: Recorded): void {
    this.#inputs.push(input);
  }

  /** An input that moved the player along the timeline did not happen at the place where they arrive. */
  noteJump(): void {
    this.reply.rewound = true;
    this.#inputs = [];
  }

  /** Withdraws the step in flight, all but its echo. */
  withdraw(): void {
    this.noteJump();
    this.#texts = this.#texts.filter(({ role }) => role === 'echo');
  }

  endStep(): { texts: Text[]; inputs: Recorded[] } {
    const step = { texts: this.#texts, inputs: this.#inputs };
    this.reply.texts = this.reply.texts.concat(this.#texts);
    this.#texts = [];
    this.#inputs = [];
    return step;
  }
}
