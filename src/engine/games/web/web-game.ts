import { encode } from '@msgpack/msgpack';
import { lookup } from 'mrmime';
import * as z from 'zod';
import { checkStateVersion, damagedState, decodeState } from '../../formats/state-version.ts';
import { decodeText } from '../../formats/text-file.ts';
import type { Game, Host, Input, Outcome, StoryFiles } from '../../game.ts';
import { Problem } from '../../problem.ts';
import type { View } from '../../protocol.ts';
import { oneLine, plain, withoutControlCodes } from '../../text.ts';
import { isPage, type Site } from './bundle.ts';
import { factsIn, flawIn, keptFormatIn } from './markup.ts';
import { type Bookmark, type Consultation, type Keeps, LIMITS, type OwnFile, type Panel } from './protocol.ts';
import { changeSaves, readSaves } from './saves.ts';
import { isTwine } from './signature.ts';

const STATE_VERSION = 1;

const ID = z.string().max(64);
const TEXT = z.string().max(LIMITS.text);
const BOOKMARK = z.object({ id: ID, page: z.string(), seed: z.uint32(), session: z.string().max(LIMITS.session) });
const REPORT = z.discriminatedUnion('type', [
  z.object({ type: z.literal('opening'), id: ID, text: TEXT }),
  z.object({ type: z.literal('move'), bookmark: BOOKMARK, label: z.string().max(LIMITS.label), text: TEXT }),
]);

const OWN_SAVES_ONLY = 'This story’s place cannot be kept from outside it. Use its own saves, if it has them.';

/** The story runs in the page's frame. This holds the bookmark that the frame starts from, and is told of each move. */
export class WebGame implements Game {
  readonly title?: string;
  readonly #site: Site;
  /** Of each page that has been open. */
  readonly #keeps = new Map<string, Keeps>();
  #bookmark: Bookmark;

  constructor(site: Site, seed: number) {
    this.#site = site;
    this.#bookmark = { id: '', page: site.main, seed, session: '[]' };
    const html = decodeText(this.#bytesOf(site.main));
    const flaw = flawIn(html);
    if (flaw) throw new Problem(flaw);
    this.title = factsIn(html).title;
  }

  async start(): Promise<void> {}

  async play(input: Input, host: Host): Promise<Outcome> {
    if (input.type === 'slash') return { type: 'unclaimed' };
    const report = input.type === 'panel' ? REPORT.safeParse(input.data).data : undefined;
    if (!report || (report.type === 'move' && !this.#hasPage(report.bookmark.page))) {
      host.print(
        plain('error', 'This story is played by its own links. Only player commands, such as /help, go here.'),
      );
      return { type: 'refused' };
    }
    const text = plain('story', `${withoutControlCodes(report.text).trim()}\n\n`);
    if (report.type === 'opening') {
      // Another tab may have opened it first.
      if (this.#bookmark.id !== '') return { type: 'meta' };
      this.#bookmark = { ...this.#bookmark, id: report.id };
      host.print(text);
      return { type: 'meta' };
    }
    const played = oneLine(withoutControlCodes(report.label)) || undefined;
    this.#bookmark = report.bookmark;
    if (played) host.print(plain('echo', played));
    host.print(text);
    return { type: 'turn', played };
  }

  view(): View {
    const panel: Panel = { bookmark: this.#bookmark, keeps: this.#keepsAt(this.#bookmark.page) };
    return {
      status: {},
      prompt: { type: 'line', hint: 'A player command, such as /help' },
      panel,
      ...(panel.keeps === 'saves' && { unsavable: OWN_SAVES_ONLY }),
    };
  }

  capture(): Uint8Array {
    return encode({ version: STATE_VERSION, ...this.#bookmark });
  }

  async restore(state: Uint8Array): Promise<void> {
    const stored: { version?: unknown } = decodeState(state);
    checkStateVersion(stored.version, STATE_VERSION);
    const bookmark = BOOKMARK.safeParse(stored).data;
    if (!bookmark || !this.#hasPage(bookmark.page)) throw damagedState();
    this.#bookmark = bookmark;
  }

  async consult(asked: unknown, files: StoryFiles): Promise<unknown> {
    const [name, changes] = asked as Consultation;
    if (name === 'changeSaves') return changeSaves(files, changes);
    if (name === 'saves') return readSaves(files);
    return Array.from(this.#site.files.keys(), (path) => this.#fileAt(path));
  }

  #fileAt(path: string): OwnFile {
    const bytes = this.#bytesOf(path);
    if (!isPage(path)) return [path, new Blob([bytes as BlobPart], { type: lookup(path) })];
    const html = decodeText(bytes);
    return [path, new Blob([html], { type: lookup(path) }), keptFormatIn(html)];
  }

  #keepsAt(page: string): Keeps {
    const known = this.#keeps.get(page);
    if (known) return known;
    const bytes = this.#bytesOf(page);
    const html = decodeText(bytes);
    const turnsPages = !isTwine(bytes) && (page !== this.#site.main || this.#linksToPage(html));
    const keeps = keptFormatIn(html) ? 'passages' : turnsPages ? 'pages' : 'saves';
    this.#keeps.set(page, keeps);
    return keeps;
  }

  #linksToPage(html: string): boolean {
    const others = [...this.#site.files.keys()].filter((path) => isPage(path) && path !== this.#site.main);
    return others.some((path) => html.includes(path) || html.includes(encodeURI(path)));
  }

  #hasPage(path: string): boolean {
    return isPage(path) && this.#site.files.has(path);
  }

  #bytesOf(path: string): Uint8Array {
    return this.#site.files.get(path)?.() ?? new Uint8Array();
  }
}
