/** What discovery knows of the language of parser games. None of it belongs to any one story. */

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Each direction, and its abbreviation. */
export const DIRECTIONS: readonly [name: string, short: string][] = [
  ['north', 'n'],
  ['south', 's'],
  ['east', 'e'],
  ['west', 'w'],
  ['northeast', 'ne'],
  ['northwest', 'nw'],
  ['southeast', 'se'],
  ['southwest', 'sw'],
  ['up', 'u'],
  ['down', 'd'],
  ['in', 'inside'],
  ['out', 'outside'],
];

/** What every thing is offered at level `basic`. `{held}` is a thing in hand, and `{there}` one that is not. */
export const EVERYDAY_COMMANDS: readonly string[] = [
  ...['examine', 'take', 'drop', 'open', 'close', 'read', 'move', 'push', 'turn on', 'turn off', 'enter', 'climb'].map(
    (verb) => `${verb} {thing}`,
  ),
  'put {thing} in {other}',
  'give {thing} to {there}',
  'unlock {thing} with {held}',
  'attack {thing} with {held}',
];

/** Tried at level `all` when a story's grammar cannot be read. */
export const COMMON_COMMANDS: readonly string[] = [
  ...EVERYDAY_COMMANDS,
  ...words('pull turn wear remove eat drink search light touch wave ring break').map((verb) => `${verb} {thing}`),
  ...['look under {thing}', 'sit on {thing}', 'talk to {thing}', 'put {thing} on {other}', 'throw {thing} at {there}'],
  ...words('exit stand jump sleep'),
];

/**
 * Of several words for one action, the first here is used. They also finish words that a dictionary has clipped, so
 * the list runs on through the longer verbs and prepositions that games commonly know.
 */
export const PREFERRED_WORDS: readonly string[] = words(`
  take put drop open close examine read look enter exit climb board turn light push pull move unlock lock give throw
  attack kill eat drink wear tie untie fill pour dig cut break burn wave ring rub touch search raise lower switch get
  jump wait sleep pray swim sit stand kiss smell taste show ask tell talk play shake wake
  in on with to at from under off up down out through behind into over for about
  activate against answer applaud approach arrest assemble attach balance bandage beneath between blow borrow capture
  challenge charge collect combine command compare connect consult contact deactivate decline deflate deliver demolish
  deposit descend describe destroy detach disconnect disembark dislodge dismount dispatch display dissolve disturb
  embrace engrave examine exchange exorcise explode explore extinguish extract fasten follow forward frighten harvest
  imagine incant inflate inhale insert inspect install introduce inventory kidnap launch listen loosen lubricate measure
  meditate memorize observe operate outside overturn photograph polish present program puncture purchase question
  release remember remove repair replace retreat retrieve rummage scratch scream shatter smother splash sprinkle squeeze
  straighten strangle stretch surrender swallow threaten tighten towards transfer translate trigger uncover underneath
  undress unfasten unravel unscrew whisper whistle without worship wrestle
`);

/** Commands to the program, not moves in the story. */
export const OUT_OF_WORLD: readonly string[] = words(`
  save restore load restart quit q undo again g oops script unscript transcript verbose brief superbrief super version
  score diagnose help hint hints about credits notify
`);

/** Words that a parser takes as nouns, and that are never worth a button. */
export const NOT_THINGS: ReadonlySet<string> = new Set([
  ...DIRECTIONS.flat(),
  ...words(
    'a an the it its he she him her they their them me you your yourself self all one of and other this that here way some',
  ),
]);

export const PLAYER_NAME = /^(you|yourself|me|myself|self|player|adventurer|protagonist|cretin|\(self object\))$/i;

const DEATH = /\byou (have died|are dead|have been killed)\b/i;
const VICTORY = /\byou(?: have|'ve)? w[oi]n\b/i;

export function offersRestart(text: string): boolean {
  return /\bRESTART\b/.test(text) && /\b(RESTORE|QUIT)\b/.test(text);
}

export function isFatal(text: string, ended: boolean): boolean {
  return DEATH.test(text) || ((ended || offersRestart(text)) && !VICTORY.test(text));
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+(?:[-'][\p{L}\p{N}]+)*|[.,;:!?\n]/gu) ?? [];
}
