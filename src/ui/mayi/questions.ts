/** What the page says, where the terminal would name a command. */
import {
  capitalised,
  cardName,
  type Happening,
  isCard,
  narrate,
  type Panel,
  theCard,
  YOU,
} from '../../engine/games/mayi/protocol.ts';
import type { Reply, Text } from '../../engine/protocol.ts';

export function askerOf({ question, players }: Panel): string {
  return players[question?.seat ?? 0]?.name ?? YOU;
}

export function questionOf(panel: Panel, canLayDown = false): string {
  const { question, discard, mayI, players, phase } = panel;
  if (!question) return '';
  const name = askerOf(panel);
  if (panel.seat === null) return `Pass the device to ${name}.`;
  const addressed = (words: string): string => (name === YOU ? capitalised(words) : `${name}, ${words}`);
  const card = discard ? theCard(discard.card) : 'the discard';
  switch (question.type) {
    case 'call':
      return addressed(`do you want ${card}? It comes with a penalty card.`);
    case 'answer': {
      const price = question.seat === panel.turn ? 'as your draw' : 'with a penalty card';
      return `${players[mayI?.caller ?? 0]?.name} asks for ${card}. ${addressed(`allow it, or claim it ${price}.`)}`;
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

function wordsOf({ runs }: Text): string {
  return runs.map(({ text }) => text).join('');
}

function isBrief(text: Text): boolean {
  return text.role !== 'echo' && text.role !== 'story' && !wordsOf(text).includes('\n');
}

/** A refusal, a hint or a word from the player program: short enough to show on the table. */
export function remarkOf(reply: Reply | undefined): Text | undefined {
  return reply?.type === 'start' ? undefined : reply?.texts.findLast(isBrief);
}

/** Whether a typed command was answered at such length that only the transcript can show it. */
export function needsTranscript(reply: Reply | undefined): boolean {
  const [first, ...rest] = reply?.type === 'meta' ? reply.texts : [];
  const isLong = (text: Text): boolean => text.role !== 'private' && !isBrief(text);
  return first !== undefined && (first.role === 'echo' ? rest.some(isLong) : first.role === 'system' && isLong(first));
}

/** A whole reply for a screen reader, with every card by its name. */
export function spokenReply(reply: Reply, panel: Panel): string {
  const happenings = reply.events as Happening[];
  const gained = happenings.some((each) => /drew|won/.test(each.type) && 'seat' in each && each.seat === panel.seat);
  const answersInWords = (reply.type === 'meta' || reply.type === 'refused') && !reply.rewound;
  const parts = answersInWords
    ? reply.texts.filter(({ role }) => role !== 'echo').map(wordsOf)
    : [
        ...happenings.map((happening) => narrate(happening, panel)),
        gained && panel.fresh.length > 0 ? `New in your hand: ${panel.fresh.map(cardName).join(', ')}.` : '',
        ...reply.texts.filter(isBrief).map(wordsOf),
        questionOf(panel),
      ];
  return [reply.notice ?? '', ...parts]
    .join(' ')
    .replace(/\w+/g, (word) => (isCard(word) ? `${cardName(word)},` : word))
    .trim();
}
