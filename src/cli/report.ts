import { clearScreenDown, moveCursor } from 'node:readline';
import { correctionOf } from '../engine/builder/correction.ts';
import { type Tappable, tappableIn } from '../engine/builder/lexicon.ts';
import { numbered } from '../engine/choices.ts';
import type { Text } from '../engine/display/protocol.ts';
import type { OfferLevel } from '../engine/offers/protocol.ts';
import { publicType } from '../engine/playthrough/log.ts';
import type { Playthrough } from '../engine/playthrough/playthrough.ts';
import { effectOf, type Json, type Prompt, type Reply, type View } from '../engine/protocol.ts';
import { plain, statusToString, textsToString, withoutControlCodes } from '../engine/text.ts';
import { forTerminal, warn } from './terminal-text.ts';

/** The object of `--json`. Outside programs rely on it. */
interface Answer {
  type: ReturnType<typeof publicType>;
  text: string;
  turn: number;
  status: string;
  prompt: 'line' | 'key' | 'choice' | 'ended';
  choices?: string[];
  pause?: true;
  view?: Json;
  place?: View['place'];
  offers?: { command: string; label: string; fatal?: boolean }[];
  builder?: Tappable;
}

/** Prints a playthrough's replies, for a program or for a person. */
export class Reporter {
  readonly #playthrough: Playthrough;
  readonly #json: boolean;
  readonly #offers?: OfferLevel;
  #shownStatus = '';
  /** How many lines the last report took, if it showed nothing but the status. */
  #statusLines = 0;
  #unsaved?: string;

  constructor(playthrough: Playthrough, json: boolean, offers?: OfferLevel) {
    this.#offers = offers;
    this.#playthrough = playthrough;
    this.#json = json;
  }

  /** `inPlace` says that nothing has been typed on the terminal since the last report, so its status may be redrawn. */
  async report(reply: Reply, inPlace = false): Promise<void> {
    const found = this.#offers && (await this.#playthrough.offering.all(this.#offers));
    for (const error of found ? this.#playthrough.offering.errors : []) warn(`Some offers may be missing. ${error}`);
    const corrects = found && this.#offers !== 'off';
    const proposal = effectOf(reply, 'propose')?.offer ?? (corrects && (await correctionOf(this.#playthrough)));
    const builder = found && this.#json ? await tappableIn(this.#playthrough, found) : undefined;
    const offers =
      found &&
      [...(proposal ? [proposal] : []), ...found].map(({ command, label, fatal }) => ({ command, label, fatal }));
    const json = (): string => JSON.stringify({ ...this.#answer(reply), offers, builder }).replace(/\p{Cc}/gu, escaped);
    const output = this.#json ? `${json()}\n` : this.#prose(reply, offers);
    const onlyStatus = inPlace && reply.texts.length === 0;
    if (onlyStatus && output !== '' && this.#statusLines > 0) {
      moveCursor(process.stdout, 0, -this.#statusLines);
      clearScreenDown(process.stdout);
    }
    if (output !== '' || !inPlace) this.#statusLines = onlyStatus ? output.split('\n').length - 1 : 0;
    process.stdout.write(output);
    const { unsaved } = this.#playthrough.progress;
    if (unsaved && unsaved !== this.#unsaved) warn(`Not saved: ${unsaved}`);
    this.#unsaved = unsaved;
    process.exitCode = unsaved ? 1 : 0;
  }

  #answer(reply: Reply): Answer {
    const { status, prompt, panel, place } = this.#playthrough.view();
    const waitsFor: Prompt = effectOf(reply, 'quit') ? { type: 'ended' } : prompt;
    return {
      type: publicType(reply.type),
      text: textsToString(textsOf(reply, prompt)),
      turn: this.#playthrough.progress.turn,
      status: statusToString(status),
      prompt: waitsFor.type === 'file' ? 'line' : waitsFor.type,
      choices: waitsFor.type === 'choice' ? waitsFor.choices : undefined,
      pause: waitsFor.type === 'key' ? waitsFor.pause : undefined,
      view: panel,
      place: place && { id: place.id, name: place.name },
    };
  }

  /** The status is shown whenever it has changed. */
  #prose(reply: Reply, offers: Answer['offers'] = []): string {
    const view = this.#playthrough.view();
    const status = statusToString(view.status);
    const heading = status.includes('\n') ? status : status && `[${status.trim().replace(/ {4,}/g, '    ')}]`;
    const prompt: Prompt = effectOf(reply, 'quit') ? { type: 'ended' } : view.prompt;
    const choices = prompt.type === 'choice' ? prompt.choices : [];
    const others = offers.map(({ command }) => command).filter((command) => !choices.includes(command));
    const texts = [
      plain('system', status === this.#shownStatus ? '' : heading),
      ...textsOf(reply, view.prompt),
      { ...plain('story', numbered(choices)), box: true },
      // A terminal's own prompt says so.
      plain('system', 'pause' in prompt && !process.stdin.isTTY ? '[An empty line continues.]' : ''),
      plain('system', others.length > 0 ? `You could: ${others.join(', ')}` : ''),
    ];
    this.#shownStatus = status;
    const { isTTY, columns } = process.stdout;
    const prose = isTTY ? forTerminal(texts, columns) : withoutControlCodes(textsToString(texts));
    return prose && `${prose}\n\n`;
  }
}

function textsOf(reply: Reply, prompt: Prompt): Text[] {
  const { texts, notice } = reply;
  const attachment = effectOf(reply, 'download')?.attachment;
  const quit = effectOf(reply, 'quit');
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
