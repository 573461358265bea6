/** A reply brings only the final view. These are the pictures in between, one for each thing that happened. */
import {
  CARDS_DEALT,
  contractFor,
  type Happening,
  inOrder,
  type Panel,
  type PlayerView,
  without,
} from '../../engine/games/mayi/protocol.ts';

export interface Frame {
  panel: Panel;
  happening: Happening;
}

export type EndedHand = Omit<Extract<Happening, { type: 'handEnded' }>, 'type'>;

export function framesOf(before: Panel | undefined, happenings: readonly Happening[], after: Panel): Frame[] {
  const { seat } = after;
  // A hand is put away at once if the device is about to be passed on.
  const { hand = [], fresh = [] } = before?.seat === seat ? before : {};
  let panel: Panel = { ...(before ?? beforeTheGame(after)), seat, hand, fresh, question: null, lastError: null };
  return happenings.map((happening, index) => {
    panel = { ...panel, ...changeOf(happening, panel) };
    if (seat !== null && changesHand(happening, seat))
      panel = { ...panel, ...heldAfter(happenings.slice(index), seat, panel, after) };
    return { panel, happening };
  });
}

/** The end of the last hand, for a position just after it that was not reached by play. */
export function sheetOf(panel: Panel): Frame[] {
  if (!panel.lastHand?.justEnded || panel.winners.length > 0) return [];
  const { melds, justEnded: _, ...ended } = panel.lastHand;
  const { handNumber } = ended;
  const contract = contractFor(handNumber, panel.rules);
  const then = { ...panel, handNumber, contract, melds, hand: [], fresh: [], question: null };
  return [{ panel: then, happening: { type: 'handEnded', ...ended } }];
}

/**
 * No event names a drawn card. But a person makes one decision in a reply, so their hand changes once in each deal, to
 * what it is when that deal or the reply ends.
 */
function heldAfter(rest: readonly Happening[], seat: number, { hand }: Panel, after: Panel): Partial<Panel> {
  const left = rest.find((happening) => happening.type === 'handEnded')?.hands[seat];
  return left ? { hand: inOrder(left, hand), fresh: without(left, hand) } : { hand: after.hand, fresh: after.fresh };
}

function beforeTheGame(panel: Panel): Panel {
  return {
    ...panel,
    lastHand: null,
    scores: [],
    winners: [],
    players: panel.players.map((player) => ({ ...player, total: 0 })),
  };
}

function changesHand(happening: Happening, seat: number): boolean {
  if (['called', 'outranked', 'allowed'].includes(happening.type)) return false;
  return happening.type === 'dealt' || ('seat' in happening && happening.seat === seat);
}

function cardsPlayed(happening: Happening): string[] {
  if (happening.type === 'laidDown') return happening.melds.flatMap(({ cards }) => cards);
  return happening.type === 'laidOff' || happening.type === 'discarded' ? [happening.card] : [];
}

function changeOf(happening: Happening, panel: Panel): Partial<Panel> {
  const { players, melds, stock } = panel;
  const mover = (gained: number, change?: Partial<PlayerView>): PlayerView[] =>
    players.map((player, seat) =>
      'seat' in happening && seat === happening.seat ? { ...player, cards: player.cards + gained, ...change } : player,
    );
  const dead = (card: string | null): Panel['discard'] => (card ? { card, live: false } : null);

  switch (happening.type) {
    case 'dealt':
      return {
        handNumber: happening.handNumber,
        contract: contractFor(happening.handNumber, panel.rules),
        dealer: happening.dealer,
        turn: (happening.dealer + 1) % players.length,
        players: players.map((player) => ({ ...player, cards: CARDS_DEALT, down: false })),
        stock: happening.stock,
        discard: { card: happening.upcard, live: true },
        melds: [],
        mayI: null,
        hand: [],
      };
    case 'drew':
      return { players: mover(1), stock: stock - 1 };
    case 'took':
      return { players: mover(1), discard: dead(happening.uncovered) };
    case 'laidDown':
      return { players: mover(-cardsPlayed(happening).length, { down: true }), melds: [...melds, ...happening.melds] };
    case 'laidOff':
    case 'swapped':
      return {
        players: mover(-cardsPlayed(happening).length),
        melds: melds.with(happening.meld.number - 1, happening.meld),
      };
    case 'discarded':
      return {
        players: mover(-1),
        discard: { card: happening.card, live: true },
        turn: (happening.seat + 1) % players.length,
      };
    case 'called':
      return { mayI: { caller: happening.seat, asked: panel.turn, card: happening.card } };
    case 'won': {
      const penalty = Number(happening.penalty);
      return { players: mover(1 + penalty), stock: stock - penalty, discard: dead(happening.uncovered), mayI: null };
    }
    case 'reshuffled':
      return { stock: happening.stock };
    case 'handEnded':
      return {
        turn: happening.out ?? panel.turn,
        mayI: null,
        lastHand: { ...happening, melds, justEnded: true },
        scores: [...panel.scores, happening.points],
        players: players.map((player, seat) => ({ ...player, total: player.total + (happening.points[seat] ?? 0) })),
      };
    default:
      return {};
  }
}
