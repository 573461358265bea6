import { USUAL_VOICE, type Voice } from '../model/voice.ts';
import type { StoryData } from './schema.ts';
import type { Source } from './source.ts';

const PERSONS = ['first', 'second', 'third'] as const;
const TENSES = ['present', 'past'] as const;

export function voiceOf(data: StoryData, source: Source): Voice {
  const words = (data.voice?.toLowerCase().match(/\w+/g) ?? []).filter((word) => !/^(person|tense)$/.test(word));
  const [person, tense] = [PERSONS.find((each) => words.includes(each)), TENSES.find((each) => words.includes(each))];
  if (words.some((word) => word !== person && word !== tense))
    source.complain(['voice'], 'A voice is first, second or third person, and present or past tense.');
  const isNamed = typeof data.player === 'string' || data.player?.name !== undefined;
  if (person === 'third' && !isNamed)
    source.complain(['voice'], 'In the third person the player needs a name. Add “player: { name: … }”.');
  return { person: person ?? USUAL_VOICE.person, tense: tense ?? USUAL_VOICE.tense };
}
