/** What the page says, where the terminal would name a command. */
import {
  addressedTo,
  capitalised,
  does,
  isAsked,
  nameAt,
  type Panel,
  theCard,
  waitingReport,
  whom,
} from '../../engine/games/mayi/protocol.ts';

export function askerOf(panel: Panel): string {
  return nameAt(panel, panel.question?.seat ?? 0);
}

export function questionOf(panel: Panel, canLayDown = false): string {
  const { question, discard, mayI, players, phase } = panel;
  if (!question) return '';
  const name = askerOf(panel);
  if (panel.seat === null) return `Pass the device to ${whom(name)}.`;
  if (panel.apart && !isAsked(panel)) return waitingReport(panel);
  const addressed = (words: string): string => (panel.apart ? capitalised(words) : addressedTo(name, words));
  const card = discard ? theCard(discard.card) : 'the discard';
  switch (question.type) {
    case 'call':
      return addressed(`do you want ${card}? It comes with a penalty card.`);
    case 'answer': {
      const price = question.seat === panel.turn ? 'as your draw' : 'with a penalty card';
      const caller = nameAt(panel, mayI?.caller ?? 0);
      return `${does(caller, 'ask')} for ${card}. ${addressed(`allow it, or claim it ${price}.`)}`;
    }
    case 'draw':
      return addressed('your turn: draw a card.');
    case 'play':
      if (canLayDown) return addressed('you hold the contract. Lay down, or pick a card to discard.');
      return addressed(
        players[question.seat]?.down && phase === 'AWAITING_ACTION'
          ? 'pick a card to lay off or discard.'
          : 'pick a card to discard.',
      );
  }
}
