/**
 * How each person holds their cards, and when people are asked. None of it bears on the rules, so it is kept as edits,
 * which outlive undo. A name that is not known here, such as that of a clash's loser, is kept and never read.
 */
import type { Edits } from '../../../game.ts';
import { deckFor, distinct } from '../cards/cards.ts';
import { FEWEST_PLAYERS } from '../cards/rules.ts';
import type { Seat } from '../machines/moves.ts';
import { type HandOrder, SORTINGS } from './hand-order.ts';
import { ASKINGS, type Asking } from './seating.ts';

/** Edits are stored as text, which must name no hidden card. So a card goes by its place in this list. */
const PACK = distinct(deckFor(FEWEST_PLAYERS));

const sortingName = (seat: Seat): string => `seat ${seat} sorting`;
const arrangementName = (seat: Seat, handNumber: number): string => `seat ${seat} hand ${handNumber}`;

/** With a seat, it is that person's own choice. Without, it is the whole table's. */
export const askingName = (seat?: Seat): string => (seat === undefined ? 'ask' : `seat ${seat} ask`);

export function askingIn(edits: Edits, seat?: Seat): Asking | undefined {
  return ASKINGS.find((asking) => asking === edits[askingName(seat)]);
}

export function orderIn(edits: Edits, seat: Seat, handNumber: number): HandOrder | undefined {
  const arranged = edits[arrangementName(seat, handNumber)];
  if (arranged) return arranged.split(' ').flatMap((place) => PACK[Number(place)] ?? []);
  return SORTINGS.find((sorting) => sorting === edits[sortingName(seat)]);
}

/** A sorting lasts from deal to deal, and an arrangement for one. Each ends the other, by leaving its edit blank. */
export function withOrder(edits: Edits, seat: Seat, handNumber: number, order: HandOrder): Edits {
  if (typeof order !== 'string') {
    const places = order.map((card) => PACK.indexOf(card)).join(' ');
    return { ...edits, [sortingName(seat)]: '', [arrangementName(seat, handNumber)]: places };
  }
  const ended = Object.keys(edits).filter((name) => name === arrangementName(seat, Number(name.split(' ').at(-1))));
  return { ...edits, ...Object.fromEntries(ended.map((name) => [name, ''])), [sortingName(seat)]: order };
}
