/** A line for each word that the format has and its schema does not. */
import type { Trait } from '../../model/entity.ts';

export const TRAIT_MEANINGS: Record<Trait, string> = {
  fixed: 'Cannot be taken.',
  scenery: 'Cannot be taken, and is not listed in the room.',
  part: 'Belongs to its holder, on the outside.',
  distant: 'Can be seen and not touched.',
  dark: 'A room that needs a light.',
  light: 'Lights a dark room. If it is a device, only while it is on.',
  container: 'Holds things in it.',
  supporter: 'Holds things on it.',
  enterable: 'The player can get in or on it.',
  vehicle: 'Goes where the player goes, while they are in it.',
  transparent: 'Shows what is in it, even when closed.',
  door: 'Stands in an exit that names it as its “door”.',
  openable: 'Can be opened and closed. It starts closed.',
  open: 'Is open.',
  locked: 'Is locked. “key” says what unlocks it.',
  wearable: 'Can be worn.',
  worn: 'Is being worn.',
  edible: 'Can be eaten.',
  drinkable: 'Can be drunk.',
  device: 'Can be switched on and off.',
  on: 'Is switched on.',
  person: 'A character.',
  male: 'A character called “he”.',
  female: 'A character called “she”.',
  obedient: 'A character who obeys orders.',
  accepting: 'A character who takes gifts.',
  plural: 'Takes “some” and “are”.',
  proper: 'Takes no article.',
  seen: 'Set in play, once the story has named it in the player’s presence.',
  visited: 'Set in play, once the player has been there.',
  moved: 'Set in play, once it has been moved.',
  examined: 'Set in play, once it has been examined.',
};

export const OPPOSITE_TRAITS = { closed: 'Not open.', unlocked: 'Not locked.', off: 'Not on.' };

/** Those that stand for a thing wherever a rule names one. */
export const ROLES = {
  this: 'The owner of this rule or prose.',
  player: 'Whoever is being played.',
  here: 'The player’s room.',
  noun: 'The command’s first thing.',
  second: 'The command’s second thing.',
  third: 'The command’s third thing.',
  actor: 'Who is carrying out the command.',
  nothing: 'No thing. It is the holder of whatever is offstage.',
};

export const BUILT_IN_VALUES = {
  items: 'In a message, the things that it lists.',
  action: 'The id of the command’s action.',
  direction: 'The command’s direction.',
  text: 'The words that the player typed for {text} or {number}.',
  number: 'The number that the player typed, or 0.',
  turns: 'How many turns have been played.',
  score: 'The points so far.',
  max_score: 'The points that can be won.',
  darkness: 'Whether the player is in the dark.',
};

export const FIELD_MEANINGS = {
  id: 'Its id, as text.',
  name: 'What it is called now.',
  holder: 'What it is in, on or carried by.',
  room: 'The room that it is in.',
  contents: 'The things in or on it.',
  carried: 'Whether the player has it, at any depth.',
  visible: 'Whether the player can see it.',
  reachable: 'Whether the player can touch it.',
  shining: 'Whether it is giving light.',
};

/** Each with the sort of name that it takes in quotes. */
export const FUNCTIONS = {
  thing: ['place', 'The room or thing with this id.'],
  running: ['timer', 'Whether the timer runs.'],
  left: ['timer', 'The turns until the timer goes off.'],
  during: ['scene', 'Whether the scene is playing.'],
  over: ['scene', 'Whether the scene has ended.'],
  since: ['scene', 'The turns since the scene began.'],
  earned: ['achievement', 'Whether it has been earned in this playthrough.'],
} as const;

/** What follows a `{`: the word, how it goes on with `‸` for the cursor, and its meaning. */
export const BRACES: [word: string, rest: string, about: string][] = [
  ['if', ' ‸}{end}', 'Text that is printed only while a condition holds, up to {else} or {end}.'],
  ['else', '}', 'What is printed if the conditions before it do not hold.'],
  ['else if', ' ‸}', 'Another condition, if those before it do not hold.'],
  ['end', '}', 'Ends {if}, {heading} or {fixed}.'],
  ['one of', '}‸{or}{in turn}', 'Wordings parted by {or}, and ended by {in turn}, {stopping} or {at random}.'],
  ['or', '}', 'Parts the wordings of {one of}.'],
  ['in turn', '}', 'Ends {one of}: each wording in turn, round and round.'],
  ['stopping', '}', 'Ends {one of}: each wording in turn, and then always the last.'],
  ['at random', '}', 'Ends {one of}: any wording but the one before.'],
  ['first time', '}‸{only}', 'Text that is said once, up to {only}.'],
  ['only', '}', 'Ends {first time}.'],
  ['the', ' ‸}', 'A thing’s name with “the”, or “you”.'],
  ['The', ' ‸}', 'A thing’s name with “The”, to start a sentence.'],
  ['a', ' ‸}', 'A thing’s name with “a”, “an” or “some”.'],
  ['they', ' ‸}', 'A thing’s pronoun: it, he, she, they, you or I.'],
  ['them', ' ‸}', 'A thing’s pronoun: it, him, her, them, you or me.'],
  ['their', ' ‸}', 'A thing’s pronoun: its, his, her, their, your or my.'],
  ['themselves', ' ‸}', 'A thing’s pronoun: itself, herself, yourself and so on.'],
  ['br', '}', 'A line break.'],
  ['pause', '}', 'Holds back the rest of the reply until the player goes on.'],
  ['clear', '}', 'Starts a new page.'],
  ['heading', '}‸{end}', 'A heading, in a paragraph of its own.'],
  ['fixed', '}‸{end}', 'Fixed-width text, with its spaces and line breaks as written.'],
  ['picture', ' ‸}', 'Shows one of the story’s pictures.'],
  ['tense', ' ‸|}', 'Words for the present tense, and after | for the past.'],
  ['person', ' ‸|}', 'Words for a first-person story, and after | for any other.'],
];

export const SLOTS = {
  noun: 'The first thing that the player names.',
  second: 'The second thing.',
  third: 'The third thing.',
  text: 'Any words.',
  number: 'A number, in digits or words.',
  direction: 'A direction.',
};

export const VOICES = ['first', 'second', 'third', 'person', 'present', 'past', 'tense'];
