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

export const SHIP_DIRECTIONS: readonly string[] = words('fore aft port starboard');

/** Stands in for a grammar that cannot be read. `{held}` is a thing in hand, and `{there}` one that is not. */
export const COMMON_COMMANDS: readonly string[] = [
  ...words(`examine take drop open close read move push pull turn enter climb wear remove eat drink search light touch wave
    ring break`).map((verb) => `${verb} {thing}`),
  ...['turn on', 'turn off', 'look in', 'look under', 'sit on', 'talk to'].map((verb) => `${verb} {thing}`),
  ...['put {thing} in {other}', 'put {thing} on {other}', 'give {thing} to {there}', 'throw {thing} at {there}'],
  ...['unlock {thing} with {held}', 'attack {thing} with {held}'],
  ...words('look inventory wait exit stand jump sleep'),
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
  startle straighten strangle stretch surrender swallow threaten tighten towards transcript transfer translate trigger uncover underneath
  undress unfasten unravel unscrew whisper whistle without worship wrestle
`);

/** Commands to the program, not moves in the story. */
export const OUT_OF_WORLD: readonly string[] = words(`
  save restore load restart quit q undo again g oops script unscript transcript verbose brief superbrief super version
  score diagnose help hint hints about credits notify
`);

/** Words that a parser may take as part of a name, and that name nothing by themselves. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...DIRECTIONS.flat(),
  ...SHIP_DIRECTIONS.filter((word) => word !== 'port'),
  ...words(`
    a an the some any no each every all both other another such this that these those there here way
    i me my myself you your yourself self it its itself he him his she her they them their we us our who whom which what
    one two three four five six seven eight nine ten dozen few several many much more most
    of on to at by for from with without into onto under over above below beneath behind beside between beyond near
    around about across along against among through toward towards off upon within away back
    and or but nor so if as than then when while where not now just only also very too still even again
    am is are was were be been being has have had do does did could would shall should may might must
    something anything nothing everything someone anyone
    eleven twelve twenty thirty forty fifty hundred thousand lot lots
    why how whose before after until since because like maybe perhaps nearby ahead overhead next once ever never
    go goes come comes see sees know knows think thinks get gets make makes find finds seem seems say says lie lies
  `),
]);

const ADJECTIVES: ReadonlySet<string> = new Set(
  words(`
    big small little large huge tiny tall short long wide narrow broad deep shallow high low thick thin heavy round
    circular flat steep sharp rough smooth soft hard hot cold warm wet dry damp dark dim bright pale dull shiny dusty
    dirty filthy rusty clean empty full open shut old new young ancient strange odd nasty great good bad plain wooden
    red green blue yellow black white brown grey gray purple pink golden left right near far upper lower inner outer
    first second third last same own real broken hidden northern southern eastern western
  `),
);

/** As far as can be told from the word alone. A parser may well take one for a name, but a reader would not. */
export function isAdjective(word: string): boolean {
  return ADJECTIVES.has(word) || /^.{3,}([^e]ed|ous|less|-looking)$|'s$/.test(word);
}

export const PLAYER_NAME = /^(you|yourself|me|myself|self|player|adventurer|protagonist|cretin|\(self object\))$/i;

const DEATH = /\byou (have died|are dead|have been killed)\b/i;
const VICTORY = /\byou(?: have|'ve)? w[oi]n\b/i;

export function offersRestart(text: string): boolean {
  return /\bRESTART\b/.test(text) && /\b(RESTORE|QUIT)\b/.test(text);
}

export function tellsOfDeath(text: string): boolean {
  return DEATH.test(text);
}

export function tellsOfVictory(text: string): boolean {
  return VICTORY.test(text);
}

export function isFatal(text: string, ended: boolean): boolean {
  return DEATH.test(text) || ((ended || offersRestart(text)) && !VICTORY.test(text));
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+(?:[-'][\p{L}\p{N}]+)*|[.,;:!?\n]/gu) ?? [];
}
