import { Directions } from '../model/directions.ts';
import { wordsOf } from '../parser/words.ts';
import { entries } from './paths.ts';
import type { StoryData } from './schema.ts';
import type { Source } from './source.ts';

export function directionsOf(data: StoryData, source: Source): Directions {
  const own = entries(data.directions, ['directions']).map(([direction, aka, path]) => {
    if (wordsOf(direction).join() !== direction)
      source.complain(path, 'A direction is one word, in lower case.', { key: true });
    const words = [aka].flat().flatMap((word) => (typeof word === 'string' ? wordsOf(word).join(' ') : []));
    return [direction, words] as const;
  });
  return new Directions(own);
}
