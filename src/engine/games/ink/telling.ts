/** Lays out one move's lines for the transcript, and does what their tags ask. */
import type { Run, Style, Text } from '../../display/protocol.ts';
import { runsToString } from '../../text.ts';
import { runsOf, unmarked } from './markup.ts';
import { pictureIn, soundNumberIn } from './media.ts';
import type { Line } from './runner.ts';
import { type Sounding, withSound } from './sounding.ts';
import type { StoryFiles } from './story-files.ts';
import { readTag } from './tags.ts';

const BREAK: Run = { text: '\n\n' };
/** The one class that Inky's template styles. */
const END: Style = { bold: true, align: 'center' };

export class Telling {
  readonly texts: Text[] = [];
  sounding: Sounding;
  readonly #files: StoryFiles;

  constructor(files: StoryFiles, sounding: Sounding) {
    this.#files = files;
    this.sounding = sounding;
  }

  /** A line's tags act in their order, before its text is shown. */
  tell({ text, tags: written }: Line): void {
    const tags = written.map(readTag);
    for (const [index, { name, value }] of tags.entries()) {
      const next = tags[index + 1];
      if (name === 'clear') this.clear();
      else if (name === 'image' && value) this.#show(value, next?.name === 'alt' ? unmarked(next.value) : undefined);
      else if (name === 'audio' || name === 'audioloop')
        this.sounding = withSound(this.sounding, soundNumberIn(this.#files, value), name === 'audioloop');
      else if ((name === 'link' || name === 'linkopen') && value) this.#add([{ text: `[Link: ${value}]` }]);
    }
    const isEnd = tags.some(({ name, value }) => name === 'class' && value === 'end');
    this.#add(runsOf(text.trim(), isEnd ? END : {}));
  }

  clear(): void {
    const hasText = this.texts.some(({ runs }) => runs.length > 0);
    this.texts.push({ role: 'story', runs: [], newPage: true, ...(hasText && { unread: true }) });
  }

  #show(name: string, alt: string | undefined): void {
    const shown = pictureIn(this.#files, name)?.shown;
    const picture = shown && { ...shown, ...(alt && { alt }) };
    this.#add([{ text: `[${alt || `Picture: ${name}`}]`, style: { align: 'center', ...(picture && { picture }) } }]);
  }

  #add(runs: readonly Run[]): void {
    if (runsToString(runs).trim() === '') return;
    if (this.texts.length === 0) this.texts.push({ role: 'story', runs: [] });
    for (const run of [...runs, BREAK]) this.texts.at(-1)?.runs.push(run);
  }
}
