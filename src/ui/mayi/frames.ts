/** A reply brings only the final view. These are the pictures in between, one for each thing that happened. */
import {
  CARDS_DEALT,
  contractFor,
  type Happening,
  type Panel,
  type PlayerView,
  without,
} from '../../engine/games/mayi/protocol.ts';

export interface Frame {
  panel: Panel;
  happening: Happening;
}

export function framesOf(before: Panel | undefined, happenings: readonly Happening[], after: Panel): Frame[] {
  const lastDeal = happenings.findLastIndex(({ type }) => type === 'dealt');
  const lastGain = happenings.findLastIndex((happening) => addsToHand(happening, after));
  // A hand is put away at once if the device is about to be passed on.
  const hand = before?.seat === after.seat ? before.hand : [];
  let panel: Panel = { ...(before ?? beforeTheGame(after)), seat: after.seat, hand, question: null, lastError: null };
  return happenings.map((happening, index) => {
    panel = { ...panel, ...changeOf(happening, panel) };
    const ownSeat = 'seat' in happening && happening.seat === after.seat;
    if (ownSeat) panel = { ...panel, hand: without(panel.hand, cardsPlayed(happening)) };
    if (index === Math.max(lastGain, lastDeal)) panel = { ...panel, hand: after.hand, fresh: after.fresh };
    return { panel, happening };
  });
}

function beforeTheGame(panel: Panel): Panel {
  return { ...panel, scores: [], winners: [], players: panel.players.map((player) => ({ ...player, total: 0 })) };
}

function addsToHand(happening: Happening, { seat }: Panel): boolean {
  return ['drew', 'took', 'won', 'swapped'].includes(happening.type) && 'seat' in happening && happening.seat === seat;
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
        scores: [...panel.scores, happening.points],
        players: players.map((player, seat) => ({ ...player, total: player.total + (happening.points[seat] ?? 0) })),
      };
    default:
      return {};
  }
}
