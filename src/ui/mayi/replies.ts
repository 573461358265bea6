/** Where a reply's words go: to the table, to the transcript or to a screen reader. */

import type { Text } from '../../engine/display/protocol.ts';
import { cardName, type Happening, isCard, narrate, type Panel } from '../../engine/games/mayi/protocol.ts';
import type { Reply } from '../../engine/protocol.ts';
import { questionOf } from './questions.ts';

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
  // Initials, such as JD, look like a card's short name. Private text lists cards, and names a player only in bold.
  const nameWords = panel.players.flatMap(({ name }) => name.match(/\w+/g) ?? []);
  const spoken = ({ role, runs }: Text): string =>
    runs.map(({ text, style }) => withCardNames(text, role === 'private' && !style?.bold ? [] : nameWords)).join('');
  const parts = answersInWords
    ? reply.texts.filter(({ role }) => role !== 'echo').map(spoken)
    : [
        ...happenings.map((happening) => narrate(happening, panel)),
        gained && panel.fresh.length > 0 ? `New in your hand: ${panel.fresh.map(cardName).join(', ')}.` : '',
        ...reply.texts.filter(isBrief).map(spoken),
        questionOf(panel),
      ];
  return [reply.notice ?? '', ...parts].join(' ').trim();
}

function withCardNames(text: string, except: readonly string[]): string {
  return text.replace(/\w+/g, (word) => (isCard(word) && !except.includes(word) ? `${cardName(word)},` : word));
}
