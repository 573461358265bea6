/** Whether a story has been played to an end, as far as can be told from how it stands. */
import { offersRestart, tellsOfDeath, tellsOfVictory } from '../../parser-games/english.ts';
import { storyIn } from '../../text.ts';
import type { Standing } from './protocol.ts';

/** As much as the longest libraries take to ask what the player would like to do now. */
const QUESTION_LENGTH = 400;
const ASKS = /\b(would you like|do you want) to\b/i;
const BANNER = /\*{3}[^*\n]*\p{L}[^*\n]*\*{3}|^\W*the end\W*$/imu;
const DEFEAT = /\byou(?: have|'ve)? (lost|lose|failed)\W*$/im;

/** In a parser game, neither dying nor QUIT is finishing. */
export function isEnding({ prompt, winners, hasParser, passages }: Standing): boolean {
  const hasStopped = prompt.type === 'ended';
  if (winners || !hasParser) return hasStopped;
  const turns = passages.map(({ texts }) => storyIn(texts));
  const last = turns.findLast((text) => text.trim() !== '') ?? '';
  // Hugo writes "(R)ESTART".
  const question = last.slice(-QUESTION_LENGTH).replace(/[()]/g, '');
  const isOver = offersRestart(question) ? hasStopped || ASKS.test(question) : hasStopped && closes(last);
  return isOver && !turns.some((text) => tellsOfDeath(text) || DEFEAT.test(text));
}

function closes(text: string): boolean {
  return tellsOfVictory(text) || BANNER.test(text);
}
