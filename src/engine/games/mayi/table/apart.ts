/** What a table tells the dealer when each person has a device of their own. */
import type { SeatsApart } from '../../../game.ts';
import { theCard } from '../cards/cards.ts';
import type { Seat } from '../machines/moves.ts';
import { readCommand } from '../words/commands.ts';
import { nameAt } from '../words/phrases.ts';
import { isAsked, type SeatView } from './seat-view.ts';
import { isSameName, type Sitter, whyNotName, whyNotNameApart } from './seating.ts';
import type { Table } from './table.ts';

/** `table` gives the table as it stands, since each restore makes a new one. */
export function seatsApart(table: () => Table): SeatsApart {
  return {
    sitters: () =>
      table().sitters.map(({ name, control, hasStandIn = false }) => ({
        name,
        isPerson: control === 'human',
        hasStandIn,
      })),
    isGathering: () => table().isGathering,
    asked: () => table().asked(),
    occasion: (seat) => (table().isGathering ? 'gathering' : occasionOf(table().view(seat))),
    whyLate: (seat, line) => whyLate(table().view(seat), line),
  };
}

export function whyNotSit(name: string, seat: Seat, sitters: readonly Sitter[]): string | undefined {
  const namesake = sitters.find(
    (other, at) => at !== seat && other.control === 'human' && isSameName(other.name, name),
  );
  return namesake
    ? `Somebody at this table is called ${namesake.name} already.`
    : (whyNotNameApart(name) ?? whyNotName(name, []));
}

/** Guests are sent this, so it is made of what their seat may see. */
function occasionOf(view: SeatView): string {
  const { handNumber, turnsTaken, question, hand, mayI } = view;
  return [handNumber, turnsTaken, isAsked(view) && question?.type, hand.length, mayI?.caller].join();
}

function whyLate(view: SeatView, line: string): string | undefined {
  const command = readCommand(line, view);
  if (command.type !== 'decide') return undefined;
  const { mayI, discard, question } = view;
  if (mayI) return `${nameAt(view, mayI.caller)} has called for ${theCard(mayI.card)}, and that is being settled.`;
  if (!question) return 'The game is over.';
  if (!command.decision.type.startsWith('mayI')) return 'The table has moved on.';
  return discard?.live
    ? `The table has moved on, and the discard is ${theCard(discard.card)}.`
    : 'That card has been taken.';
}
