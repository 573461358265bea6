/** Puts what the player typed into the form that narrators and scripts expect. */
import type { Mode } from './protocol.ts';
import type { Action } from './scenario.ts';

const SECOND_PERSON: Record<string, string> = {
  'i am': 'you are',
  'i was': 'you were',
  "i'm": "you're",
  "i've": "you've",
  "i'll": "you'll",
  "i'd": "you'd",
  i: 'you',
  me: 'you',
  my: 'your',
  myself: 'yourself',
};

/** A quotation, which is left as it is, or a first-person word. "Mine" is left too: it is as often a place. */
const QUOTED_OR_FIRST_PERSON =
  /"[^"]*"?|“[^”]*”?|(?<![\p{L}\p{N}#-])(i am|i was|i['’](?:m|ve|ll|d)|i|me|my|myself)(?![\p{L}\p{N}-]|\.\p{L})/giu;
const ENDS_A_SENTENCE = /[.!?…"”。！？」』]$/;

export function actionFor(mode: Mode, typed: string): Action {
  const text = typed.trim();
  if (mode === 'story') return { type: mode, text };
  const line = mode === 'say' ? `You say "${text.replace(/^["“]([^"“”]*)["”]$/, '$1')}"` : deed(text);
  return { type: mode, text: `\n> ${line}\n` };
}

function deed(typed: string): string {
  const turned = typed.replace(QUOTED_OR_FIRST_PERSON, (match, word: string | undefined, at: number) => {
    const other = SECOND_PERSON[word?.toLowerCase().replace('’', "'") ?? ''];
    if (!other) return match;
    return /[.!?]\s+$/.test(typed.slice(0, at)) ? capitalised(other) : other;
  });
  // A phone's keyboard capitalises the first word, which is the verb.
  const sentence = /^your?\b/i.test(turned)
    ? capitalised(turned)
    : `You ${turned.replace(/^\p{Lu}(?=\p{Ll})/u, (initial) => initial.toLowerCase())}`;
  return ENDS_A_SENTENCE.test(sentence) ? sentence : `${sentence}.`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
