import { count } from '../../../text.ts';
import { theCard } from '../cards/cards.ts';
import { type Contract, contractFor, contractName } from '../cards/contracts.ts';
import type { Happening } from '../machines/happenings.ts';
import type { Seat } from '../machines/moves.ts';
import type { SeatView } from '../table/seat-view.ts';
import { does, listed, meldInFull, meldName, nameAt, whom } from './phrases.ts';

type Setting = Pick<SeatView, 'players' | 'rules'>;

const STALEMATES = { stock: 'The stock has run out', turns: 'The turns have run out' };

/** A sentence or two for what everybody has just seen. */
export function narrate(happening: Happening, view: Setting): string {
  const name = (seat: Seat): string => nameAt(view, seat);
  const who = (verb: string): string => ('seat' in happening ? does(name(happening.seat), verb) : '');
  const tally = (points: number[]): string => points.map((each, seat) => `${name(seat)} ${each}`).join(', ');

  switch (happening.type) {
    case 'dealt': {
      const { handNumber, dealer, upcard } = happening;
      const contract = contractInFull(contractFor(handNumber, view.rules));
      return `Hand ${handNumber}: ${contract}. ${does(name(dealer), 'deal')}, turning up ${theCard(upcard)}.`;
    }
    case 'drew':
      return `${who('draw')} from the stock.`;
    case 'took':
      return `${who('take')} ${theCard(happening.card)}.`;
    case 'laidDown':
      return `${who('lay')} down ${happening.melds.map(meldInFull).join('; ')}.`;
    case 'laidOff': {
      const { card, meld } = happening;
      return `${who('lay')} off ${theCard(card)} on meld ${meld.number}, ${meld.kind === 'run' ? 'now ' : ''}${meldName(meld)}.`;
    }
    case 'swapped':
      return `${who('swap')} ${theCard(happening.card)} for the joker in meld ${happening.meld.number}.`;
    case 'discarded':
      return `${who('discard')} ${theCard(happening.card)}.`;
    case 'called':
      return `${who('call')} “May I?” for ${theCard(happening.card)}.`;
    case 'outranked':
      return `${who('call')} too, but ${whom(name(happening.caller))} comes first in the order of play.`;
    case 'allowed':
      return `${who('allow')} it.`;
    case 'won': {
      const { seat, caller, card, penalty } = happening;
      const prize = `${theCard(card)}${penalty ? ' and a penalty card' : ' as the draw'}`;
      return seat === caller ? `${who('get')} ${prize}.` : `${who('claim')} ${prize}, ahead of ${whom(name(caller))}.`;
    }
    case 'reshuffled':
      return `The discards are shuffled into a new stock of ${count(happening.stock, 'card')}.`;
    case 'handEnded': {
      const { ending, out, handNumber, points } = happening;
      const how = ending === 'out' ? `${does(name(out ?? 0), 'go')} out` : STALEMATES[ending];
      return `${how}. Points for hand ${handNumber}: ${tally(points)}.`;
    }
    case 'gameEnded':
      return `${verdict(happening.winners, view)} Totals: ${tally(happening.totals)}.`;
  }
}

export function verdict(winners: readonly Seat[], view: Pick<SeatView, 'players'>): string {
  const names = winners.map((seat) => nameAt(view, seat));
  return names.length === 1 ? `${does(listed(names), 'win')} the game.` : `${listed(names)} share the win.`;
}

export function contractInFull(contract: Contract): string {
  return contractName(contract) + (contract.everyCard ? ', using every card' : '');
}
