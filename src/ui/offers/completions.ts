import type { Offer } from '../../engine/offers/protocol.ts';

const MOST_COMPLETIONS = 24;

/** The offers that what has been typed could be the start of: each typed word begins one of theirs, in order. */
export function completionsOf(typed: string, offers: readonly Offer[]): Offer[] {
  const text = typed.toLowerCase().trimStart();
  if (text === '') return [];
  const words = text.trimEnd().split(/\s+/);
  const fits = (phrase: string): boolean => {
    let matched = 0;
    for (const word of phrase.toLowerCase().split(' ')) if (word.startsWith(words[matched] ?? ' ')) matched++;
    return matched === words.length;
  };
  const rank = ({ command }: Offer): number => (command.toLowerCase().startsWith(text) ? 0 : 1000) + command.length;
  return offers
    .filter(({ command, label }) => command.toLowerCase() !== text.trimEnd() && (fits(command) || fits(label)))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_COMPLETIONS);
}
