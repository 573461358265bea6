/** Makes each person's update. This is the one place where anything of the game leaves the host's device. */
import type { Text } from '../display/protocol.ts';
import { PAGE_TURNS, type Passage } from '../protocol.ts';
import type { Dealer, Dealt } from './dealer.ts';
import type { Answer, Serial, Update } from './messages.ts';
import type { Person } from './records.ts';

export interface Telling {
  news?: Dealt['news'];
  answer?: Answer;
  /** They may have missed some text. */
  afresh?: boolean;
  timeLeft?: number;
}

const UNSEATED = { view: { status: {}, prompt: { type: 'line' } }, offers: [], occasion: '', texts: [], events: [] };

export class Updates {
  readonly #dealer: Dealer;
  /** By person, as of their last update. */
  readonly #told = new Map<string, { serial: number; seat?: number; occasion: string }>();

  constructor(dealer: Dealer) {
    this.#dealer = dealer;
  }

  serialOf({ id }: Person): Serial {
    return { opening: this.#dealer.record.opening, serial: this.#told.get(id)?.serial ?? 0 };
  }

  async next(person: Person, { news, answer, afresh, timeLeft }: Telling): Promise<Update> {
    const dealer = this.#dealer;
    const { game, progress, offering } = dealer.playthrough;
    const [{ id, seat, heard }, before] = [person, this.#told.get(person.id)];
    const occasion = seat === undefined ? '' : dealer.occasionOf(seat);
    this.#told.set(id, { serial: (before?.serial ?? 0) + 1, seat, occasion });
    const state = dealer.stateFor(person);
    const { kind, title } = progress.origin;
    const update = { ...this.serialOf(person), state, heard, answer, timeLeft, kind, title, turn: progress.turn };
    if (seat === undefined) return { ...update, ...(UNSEATED as Pick<Update, keyof typeof UNSEATED>) };

    const rewound = news?.rewound || before?.seat !== seat;
    const passages = rewound || afresh ? (await dealer.playthrough.passages(PAGE_TURNS)).map(withoutEchoes) : undefined;
    const isNewQuestion = state.seats[seat]?.isAsked && occasion !== before?.occasion;
    const brief: Text[] = !state.isGathering && (passages || isNewQuestion) ? (game.seats?.brief(seat) ?? []) : [];
    return {
      ...update,
      view: game.view(seat),
      offers: await dealer.asSeat(seat, () => offering.all()),
      occasion,
      notice: news?.notice,
      texts: [...(passages ? [] : (news?.texts ?? [])), ...brief],
      events: news?.events ?? [],
      passages,
      rewound,
    };
  }
}

/** A line may name cards by their places in a hand, or be a call that has not been heard yet. */
function withoutEchoes({ turn, texts }: Passage): Passage {
  return { turn, texts: texts.filter(({ role }) => role === 'story' || role === 'system') };
}
