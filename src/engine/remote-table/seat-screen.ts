/** Turns one person's updates into what their page is told. The host's page and a guest's are served alike. */
import type { Text } from '../display/protocol.ts';
import { type News, PAGE_TURNS, type Passage, type Reply, replyOf, type Snapshot } from '../protocol.ts';
import { plain } from '../text.ts';
import type { Update } from './messages.ts';
import type { TableSnapshot } from './protocol.ts';

/** Whoever has missed more than this, as a phone in a pocket does, is shown the table as it is now. */
const MOST_EVENTS_PACED = 40;
const HISTORY_LENGTH = 100;

type Own = Partial<Omit<Snapshot, 'table'>> & {
  id: string;
  table: Omit<TableSnapshot, 'state' | 'deadline' | 'turnovers'>;
};

export class SeatScreen {
  latest?: Update;
  #deadline?: number;
  #passages: Passage[] = [];
  #history: string[] = [];
  /** The last that they were given, which is in no transcript that the host sends. */
  #refusal: Text[] = [];
  /** All that has come since the page was last told. */
  #untold: Reply = replyOf('meta');
  /** By the count of turnovers, the last occasion that the page was told of. */
  readonly #occasions = [''];
  #revision = 0;

  /** `isNext` says that no update before it has been missed. */
  take(update: Update, isNext: boolean): void {
    const { passages, turn, texts, events, answer, timeLeft } = update;
    this.latest = update;
    this.#deadline = timeLeft === undefined ? undefined : Date.now() + timeLeft;
    if (passages) this.#passages = passages;
    if (passages && !answer) this.#print(turn, this.#refusal);
    if (answer) this.#refusal = answer.texts.filter(({ role }) => role === 'error');
    // A notice would take room from the page, and move its buttons just as a finger came down.
    const remarks = update.notice ? [plain('system', update.notice)] : [];
    this.#print(turn, [...(answer?.texts ?? []), ...remarks, ...texts]);
    if (events.length > 0 && !answer) this.#refusal = [];
    const untold = this.#untold;
    untold.events.push(...events);
    untold.notice = answer?.notice ?? untold.notice;
    untold.rewound ||= update.rewound || !isNext;
    if (answer) untold.type = answer.type;
  }

  /** With the transcript that they have, to be shown again while the host is away. */
  get keepsake(): Update | undefined {
    const gone = { answer: undefined, notice: undefined, timeLeft: undefined, texts: [], events: [] };
    return this.latest && { ...this.latest, ...gone, passages: this.#passages };
  }

  noteLine(text: string, unlisted = false): void {
    if (!unlisted && text.trim() !== '' && text !== this.#history.at(-1))
      this.#history = [...this.#history, text].slice(-HISTORY_LENGTH);
    this.#refusal = [];
    if (!text.startsWith('/')) this.#print((this.latest?.turn ?? 0) + 1, [plain('echo', text)]);
  }

  /** A line that was entered before the page had heard of others' play is for an occasion that has passed. */
  occasionFor(turnovers = -1): string {
    return this.#occasions.at(turnovers) ?? '';
  }

  /** `prompted` says that this answers the person's own input. `remark` is what this device has to add. */
  news(own: Own, prompted: boolean, remark: Partial<Reply> = {}): News[] {
    const { latest } = this;
    const untold = { ...this.#untold, ...remark };
    this.#untold = replyOf('meta');
    const occasion = latest?.occasion ?? '';
    if (prompted || occasion === this.occasionFor()) this.#occasions.pop();
    const turnovers = this.#occasions.push(occasion) - 1;

    const rewound = untold.rewound || untold.events.length > MOST_EVENTS_PACED;
    const events = rewound ? [] : untold.events;
    // The page keeps its last reply unless one that it did not ask for has text.
    const texts = rewound
      ? [...untold.texts.filter(({ role }) => role === 'error' || role === 'system'), plain('story', '')]
      : untold.texts;
    const type = untold.type === 'meta' && events.length > 0 ? 'turn' : untold.type;
    const snapshot: Snapshot = {
      kind: latest?.kind ?? '',
      title: latest?.title ?? 'A table',
      turn: latest?.turn ?? 0,
      revision: ++this.#revision,
      view: latest?.view ?? { status: {}, prompt: { type: 'line' } },
      canRedo: false,
      history: this.#history,
      hasParser: false,
      hasMap: false,
      ...own,
      table: { ...own.table, state: latest?.state, deadline: this.#deadline, turnovers },
    };
    const offers = own.table.isSending || own.table.isElsewhere ? [] : (latest?.offers ?? []);
    return [
      { type: 'snapshot', snapshot, reply: { ...untold, type, texts, events, rewound }, passages: this.#passages },
      { type: 'offers', offers, first: true },
    ];
  }

  /** What is printed between turns belongs to the turn to come, so a passage's turn never goes back. */
  #print(turn: number, texts: Text[]): void {
    if (texts.length === 0) return;
    this.#untold.texts.push(...texts);
    const last = this.#passages.at(-1);
    this.#passages =
      last && last.turn >= turn
        ? this.#passages.with(-1, { turn: last.turn, texts: [...last.texts, ...texts] })
        : [...this.#passages.slice(1 - PAGE_TURNS), { turn, texts }];
  }
}
