/** The table as plain text, drawn from a seat's view alone. Cards go by the short names that commands use. */
import type { Status } from '../../../display/protocol.ts';
import { count } from '../../../text.ts';
import { costOf, theCard, totalPoints } from '../cards/cards.ts';
import { contractName } from '../cards/contracts.ts';
import type { HandResult } from '../machines/happenings.ts';
import { isAsked, isDown, type SeatView } from '../table/seat-view.ts';
import { YOU } from '../table/seating.ts';
import { contractInFull, verdict } from './narration.ts';
import { addressedTo, capitalised, listed, nameAt, whom } from './phrases.ts';

export function statusOf(view: SeatView): Status {
  const right = view.winners.length > 0 ? verdict(view.winners, view) : capitalised(contractName(view.contract));
  return { line: { left: `Hand ${view.handNumber} of ${view.handsInGame}`, right } };
}

/** Each card follows its position, which a command may use in its place. */
export function handReport(view: SeatView): [heading: string, cards: string] {
  const { hand, fresh, seat, rules } = view;
  if (seat === null) return ['', 'No hand is on show.'];
  const name = nameAt(view, seat);
  const whose = name === YOU ? 'Your' : `${name}’s`;
  const size = `${count(hand.length, 'card')}, ${count(totalPoints(hand, rules.jokerPoints), 'point')}`;
  const news = fresh.filter((card) => hand.includes(card)).join(' ');
  const cards = hand.map((card, index) => `${index + 1}:${card}`).join('  ');
  return [`${whose} hand`, ` (${size}${news && `; new: ${news}`}):\n${cards}`];
}

export function meldsReport(view: SeatView): string {
  const line = ({ number, owner, cards }: SeatView['melds'][number]): string =>
    `Meld ${number} (${nameAt(view, owner)}): ${cards.join(' ')}`;
  return view.melds.map(line).join('\n') || 'No melds are on the table.';
}

export function tableReport(view: SeatView): string {
  const { players, discard, stock, turn, dealer, mayI } = view;
  const seats = players.map(({ name, cards, down }, seat) => {
    const notes = [count(cards, 'card'), down && 'down', seat === dealer && 'dealer', seat === turn && 'to play'];
    return `Seat ${seat + 1}, ${name}: ${notes.filter(Boolean).join(', ')}`;
  });
  const top = discard ? `${discard.card} (${discard.live ? 'live' : 'dead'})` : 'none';
  return [
    `Hand ${view.handNumber} of ${view.handsInGame}: ${contractInFull(view.contract)}.`,
    ...seats,
    `Stock: ${count(stock, 'card')}. Discard: ${top}.`,
    ...(mayI ? [`May I? called by ${whom(nameAt(view, mayI.caller))}; asking ${whom(nameAt(view, mayI.asked))}.`] : []),
    meldsReport(view),
  ].join('\n');
}

/** What everybody was left holding, and the cost of each card. */
export function leftoversReport({ hands, points }: HandResult, view: SeatView): string {
  const lines = hands.map((hand, seat) => {
    const cards = hand.map((card) => `${card} (${costOf(card, view.rules)})`).join(', ') || 'no cards';
    return `${nameAt(view, seat)} had ${cards}: ${count(points[seat] ?? 0, 'point')}.`;
  });
  return lines.join('\n');
}

/** In columns, for a fixed-pitch face. */
export function scoreReport({ players, scores }: SeatView): string {
  const rows = [
    ['Hand', ...scores.map((_, index) => `${index + 1}`), 'Total'],
    ...players.map(({ name, total }, seat) => [name, ...scores.map((row) => `${row[seat]}`), `${total}`]),
  ];
  const width = Math.max(...rows.map(([name = '']) => name.length));
  return rows
    .map(([name = '', ...cells]) => name.padEnd(width) + cells.map((cell) => cell.padStart(6)).join(''))
    .join('\n');
}

/** At a table across devices, for a person who has nothing to answer. */
export function waitingReport(view: SeatView): string {
  const { question, apart, discard } = view;
  const names = (seats: number[]): string => listed(seats.map((seat) => nameAt(view, seat)));
  const first = names(question ? [question.seat] : []);
  if (apart?.hasCalled) return `You have called. ${first} comes before you, and has yet to say.`;
  if (question?.type === 'call' && discard)
    return `Asking ${names(apart?.asked ?? [])} about ${theCard(discard.card)}.`;
  return question?.type === 'answer' ? `Waiting for ${first} to allow it, or claim it.` : `It is ${first}’s turn.`;
}

/** What the person with the device is being asked. It names no card of theirs. */
export function questionReport(view: SeatView): string {
  const { question, discard, mayI } = view;
  if (!question) return 'The game is over.';
  if (view.apart && !isAsked(view)) return waitingReport(view);
  const name = nameAt(view, question.seat);
  const addressed = (words: string): string => addressedTo(name, words);
  const card = discard ? theCard(discard.card) : 'the discard';
  switch (question.type) {
    case 'call':
      return addressed(`do you want ${card}, with a penalty card? Say “mayi” or “no”.`);
    case 'answer': {
      const price = question.seat === view.turn ? 'as your draw' : 'with a penalty card';
      const caller = whom(nameAt(view, mayI?.caller ?? 0));
      return addressed(`will you let ${caller} have ${card}? Say “allow”, or “claim” it ${price}.`);
    }
    case 'draw': {
      const other = discard?.live && !isDown(view) ? `, or “draw discard” for ${card}` : '';
      return addressed(`it is your turn. Say “draw stock”${other}.`);
    }
    case 'play':
      if (view.phase === 'AWAITING_DISCARD') return addressed('now discard.');
      return addressed(isDown(view) ? 'lay off if you can, then discard.' : 'lay down if you can, or discard.');
  }
}
