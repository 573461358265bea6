import type { Card } from '../cards/cards.ts';
import { contractFor, handsInGame } from '../cards/contracts.ts';
import type { Rules } from '../cards/rules.ts';
import { contractInFull } from './narration.ts';

export type Chapter = { title: string; text: string; examples?: Card[][] };

/** The short guide, true to one table's options. */
export function rulebook(rules: Rules): Chapter[] {
  const hands = handsInGame(rules);
  const contracts = Array.from(
    { length: hands },
    (_, at) => `${at + 1}, ${contractInFull(contractFor(at + 1, rules))}`,
  );
  const gap = rules.touchingRuns ? 'may touch, but not overlap' : 'need two unused ranks between them';
  const swaps = rules.jokerSwaps
    ? 'Until you are down, you may take a joker from any run on the table by putting in the card that it stands for.'
    : 'This table plays without joker swaps.';
  const limit = rules.mayILimit === null ? '' : ` You may win ${rules.mayILimit} calls in a hand.`;
  return [
    {
      title: 'The aim',
      text:
        `Be rid of your eleven cards. When somebody goes out, the others score what they hold: ${rules.jokerPoints} ` +
        'for a joker, 20 for a two, 15 for an ace, 10 for a picture card and the number on any other. ' +
        `The lowest total after ${hands} hands wins.`,
    },
    {
      title: 'Melds',
      text:
        'A set is three cards of one rank. A run is four in a row in one suit, between three and ace. Jokers and ' +
        `twos are wild, and may make up half of a new meld at most. Two runs of yours in one suit ${gap}.`,
      examples: [
        ['9C', '9D', 'JK'],
        ['4S', '5S', '2H', '7S'],
      ],
    },
    { title: 'Contracts', text: `Each hand has its contract: ${contracts.join('; ')}.` },
    {
      title: 'A turn',
      text:
        'Draw from the stock, or take the latest discard. If you hold the whole contract you may lay it down, and ' +
        `then you are down. End by discarding. ${swaps}`,
    },
    {
      title: 'Once you are down',
      text:
        'From your next turn you may lay off cards on anybody’s melds: its rank on a set, the next card at either ' +
        'end of a run, a wild on either. You draw only from the stock, start no new melds and make no calls.',
    },
    {
      title: 'May I?',
      text:
        'When it is not your turn, you may call for another player’s discard. Those ahead of you in the order of ' +
        'play are asked in turn to allow it or claim it. Whoever gets the card also takes a penalty card from the ' +
        `stock, unless it is their turn and so their draw. The card beneath is dead.${limit}`,
    },
    {
      title: 'The last hand',
      text:
        `In hand ${hands} the melds may be longer, but you lay down only when they use every card that you hold ` +
        'after drawing. That ends the game, so think twice before you call.',
    },
  ];
}
