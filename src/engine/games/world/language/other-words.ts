/** Words that authors bring from other systems, or from English, each under the format's own. */
const OTHER_WORDS = {
  nothing: ['nowhere', 'offstage', 'limbo', 'none', 'null', 'nil'],
  player: ['me', 'you', 'yourself', 'inventory'],
  here: ['location'],
  carried: ['held', 'taken', 'owned'],
  holder: ['parent', 'location'],
  person: ['animal', 'animate', 'npc', 'character'],
  male: ['man'],
  female: ['woman'],
  fixed: ['static', 'immovable'],
  supporter: ['surface'],
  device: ['switchable'],
  wearable: ['clothing'],
  edible: ['food'],
  shining: ['lit'],
};

/** The format's own word for this one, if it is among those that could stand here. */
export function ownWordFor(word: string, known: readonly string[]): string | undefined {
  return Object.entries(OTHER_WORDS).find(([own, others]) => others.includes(word) && known.includes(own))?.[0];
}
