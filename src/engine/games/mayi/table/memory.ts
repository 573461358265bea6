import { type Card, JOKER, without } from '../cards/cards.ts';
import type { Happening } from '../machines/happenings.ts';
import type { Seat } from '../machines/moves.ts';

/** What anyone who has watched this hand could remember. It is built from happenings, so it holds no secret. */
export interface Memory {
  discards: Card[];
  /** The cards that players have picked up in plain sight, and not played since. */
  pickedUp: { seat: Seat; card: Card }[];
}

export const BLANK_MEMORY: Memory = { discards: [], pickedUp: [] };

export function remember(memory: Memory, happening: Happening): Memory {
  const { discards, pickedUp } = memory;
  switch (happening.type) {
    case 'dealt':
      return { discards: [happening.upcard], pickedUp: [] };
    case 'reshuffled':
      return { discards: discards.slice(-1), pickedUp };
    case 'took':
    case 'won':
      return {
        discards: discards.slice(0, -1),
        pickedUp: [...pickedUp, { seat: happening.seat, card: happening.card }],
      };
    case 'discarded':
      return { discards: [...discards, happening.card], pickedUp: played(memory, happening.seat, [happening.card]) };
    case 'laidDown': {
      const cards = happening.melds.flatMap((meld) => meld.cards);
      return { discards, pickedUp: played(memory, happening.seat, cards) };
    }
    case 'laidOff':
      return { discards, pickedUp: played(memory, happening.seat, [happening.card]) };
    case 'swapped': {
      const { seat, card } = happening;
      return { discards, pickedUp: [...played(memory, seat, [card]), { seat, card: JOKER }] };
    }
    default:
      return memory;
  }
}

export function knownIn({ pickedUp }: Memory, seat: Seat): Card[] {
  return pickedUp.filter((pickUp) => pickUp.seat === seat).map(({ card }) => card);
}

function played(memory: Memory, seat: Seat, cards: Card[]): Memory['pickedUp'] {
  const kept = without(knownIn(memory, seat), cards).map((card) => ({ seat, card }));
  return [...memory.pickedUp.filter((pickUp) => pickUp.seat !== seat), ...kept];
}
