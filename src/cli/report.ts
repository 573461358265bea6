import type { Reply } from '../engine/playthrough/exchange.ts';
import type { Playthrough } from '../engine/playthrough/playthrough.ts';
import type { Json, Prompt, Text } from '../engine/protocol.ts';
import { plain, statusToString, textsToString } from '../engine/text.ts';
import { forTerminal, warn, withoutControlCodes } from './terminal-text.ts';

/** The object of `--json`. Outside programs rely on it. */
interface Answer {
  type: Reply['type'];
  text: string;
  turn: number;
  status: string;
  prompt: 'line' | 'key' | 'ended';
  view?: Json;
}

/** Prints a playthrough's replies, for a program or for a person. */
export class Reporter {
  readonly #playthrough: Playthrough;
  readonly #json: boolean;
  #shownStatus = '';
  #unsaved?: string;

  constructor(playthrough: Playthrough, json: boolean) {
    this.#playthrough = playthrough;
    this.#json = json;
  }

  report(reply: Reply): void {
    const output = this.#json
      ? `${JSON.stringify(this.#answer(reply)).replace(/\p{Cc}/gu, escaped)}\n`
      : this.#prose(reply);
    process.stdout.write(output);
    const { unsaved } = this.#playthrough.progress;
    if (unsaved && unsaved !== this.#unsaved) warn(`Not saved: ${unsaved}`);
    this.#unsaved = unsaved;
    process.exitCode = unsaved ? 1 : 0;
  }

  #answer(reply: Reply): Answer {
    const { status, prompt, panel } = this.#playthrough.view();
    return {
      type: reply.type,
      text: textsToString(textsOf(reply, prompt)),
      turn: this.#playthrough.progress.turn,
      status: statusToString(status),
      prompt: reply.quit ? 'ended' : prompt.type === 'file' ? 'line' : prompt.type,
      view: panel,
    };
  }

  /** The status is shown whenever it has changed. */
  #prose(reply: Reply): string {
    const view = this.#playthrough.view();
    const status = statusToString(view.status);
    const texts = textsOf(reply, view.prompt);
    const changed =
      status === this.#shownStatus ? '' : status.includes('\n') ? status : status.trim().replace(/ {4,}/g, '    ');
    this.#shownStatus = status;
    const all: Text[] = changed
      ? [plain('system', changed.includes('\n') ? changed : `[${changed}]`), ...texts]
      : texts;
    const prose = process.stdout.isTTY
      ? forTerminal(all, process.stdout.columns)
      : withoutControlCodes(textsToString(all));
    return prose && `${prose}\n\n`;
  }
}

function textsOf({ texts, attachment, notice, quit }: Reply, prompt: Prompt): Text[] {
  const remarks = [
    attachment && new TextDecoder().decode(attachment.bytes),
    notice,
    prompt.type === 'file' && !quit && `Name the ${prompt.use} file to ${prompt.mode}, or enter nothing to cancel.`,
  ];
  return [
    ...texts.filter(({ role }) => role !== 'echo'),
    ...remarks.flatMap((remark) => (remark ? [plain('system', remark)] : [])),
  ];
}

/** JSON escapes the first range of control codes, but not the second. */
function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
