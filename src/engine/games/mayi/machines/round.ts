/** The round, which is one hand: the deal, turns in rotation, May I? and the stock (sections 2, 7, 8 and 9). */
import { deckFor, JOKER } from '../cards/cards.ts';
import { shuffle } from '../cards/chance.ts';
import { CARDS_DEALT, TURNS_PER_PLAYER } from '../cards/rules.ts';
import { act, because, type Change, chart, refuse, when } from './chart.ts';
import { type Context, clockwiseFrom, leftOf, liveCard, type MayI, playerAt, receive } from './context.ts';
import type { Attempt, Seat } from './moves.ts';
import { outOfTurn, stockIsSpent, turn } from './turn.ts';

const NOT_ASKED = 'Nobody is asking whether you want to call.';

export const round = chart.createStateConfig({
  entry: act(deal),
  initial: 'TURN',
  states: {
    TURN: {
      initial: 'ASKING',
      states: {
        // Rule 7.11. It lies within the turn, so that the stock is refilled before anybody is asked.
        ASKING: {
          always: { guard: when(allHaveBeenAsked), target: 'AWAITING_DRAW' },
          on: {
            'mayI.decline': [refuse(notNextToAsk), { actions: act(decline) }],
            'turn.*': refuse(outOfTurn, because('Everybody gets the chance to call May I? before you draw.')),
          },
        },
        ...turn.states,
      },
      always: [
        { guard: when(somebodyIsOut), target: 'ROUND_OVER' },
        { guard: when(stockCanBeRefilled), actions: act(refillStock) },
      ],
      on: {
        'mayI.call': [refuse(cannotCall), { target: 'RESOLVING_MAY_I', actions: act(call) }],
        'mayI.decline': refuse(because(NOT_ASKED)),
        'mayI.*': refuse(because('Nobody has called May I?, so there is nothing to answer.')),
      },
      onDone: [
        { guard: when(turnsHaveRunOut), target: 'ROUND_OVER' },
        { target: '.ASKING', actions: act(passTurn) },
      ],
    },
    RESOLVING_MAY_I: {
      always: [
        { guard: when((context) => allHaveAllowed(context) && stockIsSpent(context)), target: 'ROUND_OVER' },
        { guard: when(allHaveAllowed), target: 'TURN.INTERRUPTED', actions: act(awardToCaller) },
      ],
      on: {
        'mayI.allow': [refuse(notBeingAsked), { actions: act(allow) }],
        'mayI.claim': [
          refuse(notBeingAsked),
          { guard: when(isTurnPlayer), target: 'TURN.AWAITING_ACTION', actions: act(takeAsDraw) },
          { guard: when(stockIsSpent), target: 'ROUND_OVER' },
          { target: 'TURN.INTERRUPTED', actions: act((context, { seat }) => award(context, seat)) },
        ],
        'mayI.call': refuse(because('A May I? is already being settled.')),
        'mayI.decline': refuse(because(NOT_ASKED)),
        'turn.*': refuse(because('Play waits until the May I? is settled: allow it, or claim the card.')),
      },
    },
    ROUND_OVER: { id: 'roundOver', type: 'final', entry: act(() => ({ mayI: null, live: false })) },
  },
});

function deal(context: Context): Change {
  const seats = context.players.length;
  const [stock, chance] = shuffle(context.chance, deckFor(seats));
  const players = context.players.map(() => ({
    hand: stock.splice(-CARDS_DEALT),
    fresh: [],
    down: false,
    mayIWins: 0,
  }));
  const upcard = stock.pop() ?? JOKER;
  const { handNumber, dealer } = context;
  return {
    chance,
    players,
    stock,
    discards: [upcard],
    melds: [],
    live: true,
    discarder: null,
    declined: [],
    turn: leftOf(dealer, seats),
    drawn: false,
    turnsTaken: 0,
    seen: { type: 'dealt', handNumber, dealer, upcard, stock: stock.length },
  };
}

function passTurn({ turn, players }: Context): Change {
  return { turn: leftOf(turn, players.length), drawn: false, declined: [] };
}

function somebodyIsOut({ players }: Context): boolean {
  return players.some(({ hand }) => hand.length === 0);
}

export function turnsHaveRunOut({ turnsTaken, players }: Context): boolean {
  return turnsTaken >= TURNS_PER_PLAYER * players.length;
}

function stockCanBeRefilled({ stock, discards }: Context): boolean {
  return stock.length === 0 && discards.length > 1;
}

function refillStock(context: Context): Change {
  const [stock, chance] = shuffle(context.chance, context.discards.slice(0, -1));
  return { stock, chance, discards: context.discards.slice(-1), seen: { type: 'reshuffled', stock: stock.length } };
}

function isTurnPlayer({ turn }: Context, { seat }: Attempt): boolean {
  return seat === turn;
}

function hasWonEnough(context: Context, seat: Seat): boolean {
  return playerAt(context, seat).mayIWins >= (context.rules.mayILimit ?? Infinity);
}

function cannotCall(context: Context, { seat }: Pick<Attempt, 'seat'>): string | undefined {
  if (!context.players[seat]) return 'You have no seat at this table.';
  if (seat === context.turn) return 'You cannot call May I? on your own turn.';
  if (playerAt(context, seat).down) return 'Once you are down, you cannot call May I?';
  if (!liveCard(context)) return 'The last discard has been taken, and the card beneath it is dead.';
  if (seat === context.discarder) return 'You cannot call for your own discard.';
  return hasWonEnough(context, seat) ? 'You have won as many calls as this table allows in a hand.' : undefined;
}

/** Rule 7.11: those who may call and have not declined to, in order of play. */
export function stillToAsk(context: Context): Seat[] {
  return clockwiseFrom(context.turn, context.players.length).filter(
    (seat) => !context.declined.includes(seat) && !cannotCall(context, { seat }),
  );
}

export function nextToAsk(context: Context): Seat | undefined {
  return stillToAsk(context)[0];
}

function allHaveBeenAsked(context: Context): boolean {
  return nextToAsk(context) === undefined;
}

function notNextToAsk(context: Context, { seat }: Attempt): string | undefined {
  return seat === nextToAsk(context) ? undefined : NOT_ASKED;
}

function decline({ declined }: Context, { seat }: Attempt): Change {
  return { declined: [...declined, seat] };
}

function call(context: Context, { seat }: Attempt): Change {
  const card = liveCard(context) ?? JOKER;
  const order = clockwiseFrom(context.turn, context.players.length);
  const mayTake = (other: Seat): boolean =>
    !playerAt(context, other).down && (other === context.turn ? !context.drawn : !hasWonEnough(context, other));
  const asking = order.slice(0, order.indexOf(seat)).filter(mayTake);
  return { mayI: { caller: seat, card, asking }, seen: { type: 'called', seat, card } };
}

function pending({ mayI }: Context): MayI {
  if (!mayI) throw new Error('No May I? is pending.');
  return mayI;
}

function notBeingAsked(context: Context, { seat }: Attempt): string | undefined {
  return seat === pending(context).asking[0] ? undefined : 'Only the player who is being asked may answer.';
}

function allow(context: Context, { seat }: Attempt): Change {
  const mayI = pending(context);
  return { mayI: { ...mayI, asking: mayI.asking.slice(1) }, seen: { type: 'allowed', seat } };
}

function allHaveAllowed(context: Context): boolean {
  return pending(context).asking.length === 0;
}

function settle(context: Context, seat: Seat, penalty: boolean): Change {
  const { caller, card } = pending(context);
  const discards = context.discards.slice(0, -1);
  const uncovered = discards.at(-1) ?? null;
  return { discards, live: false, mayI: null, seen: { type: 'won', seat, caller, card, penalty, uncovered } };
}

/** Rule 7.8. */
function takeAsDraw(context: Context, { seat }: Attempt): Change {
  return { ...settle(context, seat, false), players: receive(context, seat, [pending(context).card]), drawn: true };
}

/** Rule 7.9. */
function award(context: Context, seat: Seat): Change {
  const cards = [pending(context).card, ...context.stock.slice(-1)];
  return {
    ...settle(context, seat, true),
    players: receive(context, seat, cards, { mayIWins: playerAt(context, seat).mayIWins + 1 }),
    stock: context.stock.slice(0, -1),
  };
}

function awardToCaller(context: Context): Change {
  return award(context, pending(context).caller);
}
