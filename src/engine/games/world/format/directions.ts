import { STANDARD_ACTIONS } from '../actions/standard.ts';
import { META_COMMANDS } from '../meta/commands.ts';
import { Directions } from '../model/directions.ts';
import type { Verb } from '../parser/reading.ts';
import { wordsOf } from '../parser/words.ts';
import { entries } from './paths.ts';
import type { StoryData } from './schema.ts';
import type { Source } from './source.ts';

function isCommand(word: string): boolean {
  const startsWithIt = (line: string): boolean => line.split(' ', 1).join().split('/').includes(word);
  const isWhole = (line: string): boolean => /^\S+( \[\S+\])*$/.test(line);
  const verbs: Verb[] = [...STANDARD_ACTIONS, ...META_COMMANDS];
  return (
    /^(g|again|o|oops)$/.test(word) ||
    verbs.some(({ grammar, givesWay }) => !givesWay && grammar.filter(isWhole).some(startsWithIt))
  );
}

export function directionsOf(data: StoryData, source: Source): Directions {
  const own = entries(data.directions, ['directions']).map(([direction, aka, path]) => {
    if (wordsOf(direction).join() !== direction)
      source.complain(path, 'A direction is one word, in lower case.', { key: true });
    const words = [aka].flat().flatMap((word) => (typeof word === 'string' ? wordsOf(word).join(' ') : []));
    for (const word of [direction, ...words].filter(isCommand)) {
      const message = `“${word}” by itself is already a command, so it will be this direction only after GO. Try another word.`;
      source.complain(path, message, { key: true }, 'warning');
    }
    return [direction, words] as const;
  });
  return new Directions(own);
}
