/**
 * The engine's every sentence, in the same template language as a story's prose. A story may replace any of them.
 * Those that speak of the story's world follow its voice. Those to the person at the keyboard are always in the
 * present, call them "you", and leave "I" to a story that has a narrator.
 */

const PARSER = {
  'parser.empty': 'Type what you would like to do, or HELP.',
  'parser.tooLong': 'That is too long for one command: the limit is {number} words.',
  'parser.tooMany': 'That is too long for one line: the limit is {number} commands.',
  'parser.unknownVerb': '{person This story doesn’t|I don’t} know the verb “{text}”.',
  'parser.unknownWord': '{The player} {tense can’t|couldn’t} see any “{text}” {tense here|there}.',
  'parser.tooDark': 'It {tense is|was} too dark to see any “{text}”.',
  'parser.unknownPlace': '{The player|doesn’t|don’t|didn’t} know the way to any “{text}”.',
  'parser.unexpected': '{person That made sense|I followed you} as far as “{text}”, but no further.',
  'parser.incomplete': '{person The story needs|I need} more than “{text}” to go on.',
  'parser.suggestion': 'Did you mean “{text}”?',
  'parser.noPronoun': '{person It is not clear|I’m not sure} what “{text}” refers to.',
  'parser.pronounGone': '{The player} {tense can’t|couldn’t} see {the items} {tense now|any longer}.',
  'parser.notThere':
    'There {tense is|was} no “{text}” {if second.person}with{else if second.supporter}on{else}in{end} {the second}.',
  'parser.shut': '{The second|is|are|was|were} closed.',
  'parser.noneSuit': 'There {tense is|was} nothing {tense here|there} to {text}.',
  'parser.tooFew': 'There {items|is|are|was|were} only {a items} to {text}.',
  'parser.onlyOne': 'You can only {text} one thing at a time.',
  'parser.which': 'Which do you mean, {text}?',
  'parser.noSuchChoice': 'There are only {number} to choose from.',
  'parser.notAChoice': '“{text}” is not one of the choices.',
  'parser.unimportant': 'There {tense is|was} no need to bother with the {text}.',
  'parser.what': 'What do you want to {text}?',
  'parser.whom': 'Whom do you want to {text}?',
  'parser.where': 'Which way do you want to {text}?',
  'parser.assumed': '({text})',
  'parser.notPerson': '{The noun|is|are|was|were} not going to listen.',
  'parser.metaOrder': 'That is a command for you, not for {the actor}.',
  'parser.noAgain': 'There is no command to repeat yet.',
  'parser.noOops': 'There is no mistaken word to mend.',
  'parser.oopsWhat': 'Follow OOPS with the word you meant.',
  'parser.ended': 'The story has ended. You can UNDO, RESTART, RESTORE or QUIT.',
} as const;

const ANY_ACTION = {
  'reach.shut': '{The actor} {tense can’t|couldn’t} reach {the noun}: {the second|is|are|was|were} closed.',
  'reach.distant': '{The noun|is|are|was|were} too far away.',
  'reach.unseen': '{The actor} {tense can’t|couldn’t} see {the noun} {tense now|any longer}.',
  'first.take': '(first taking {the noun})',
  'first.take-off': '(first taking off {the noun})',
  'first.open': '(first opening {the noun})',
  'first.close': '(first closing {the noun})',
  'first.unlock': '(first unlocking {the noun} with {the second})',
  'first.enter': '(first getting {if noun.supporter}onto{else}into{end} {the noun})',
  'first.exit': '(first getting {if noun.supporter}off{else}out of{end} {the noun})',
  'each.label': '{if noun == player}{the noun}{else}{noun}{end}:',
  'order.refused': '{The actor|has|have|had} other ideas.',
  'order.idle': '{The actor|obliges|oblige|obliged}, and nothing {tense comes|came} of it.',
  'verb.nothing': 'Nothing {tense comes|came} of it.',
  'verb.unavailable': '{The actor} {tense can’t|couldn’t} do that just {tense now|then}.',
  'score.changed': '*Your score has gone {if number > 0}up by {number}{else}down by {-number}{end}.*',
  'story.banner': '**{text}**',
  'story.byline': 'by {text}',
  'story.summary':
    '{if max_score > 0}You scored {score} out of {max_score}, in{else}You took{end} {turns} turn{if turns != 1}s{end}.',
  'story.choices': 'You can UNDO, RESTART, RESTORE or QUIT.',
} as const;

const LOOKING = {
  'look.heading':
    '**{here}**{if player.holder != here} ({if player.holder.supporter}on{else}in{end} {the player.holder}){end}',
  'look.inside': '**Inside {the noun}**',
  'look.dark': '**Darkness**{br}It {tense is|was} too dark to see anything {tense here|there}.',
  'look.things': '{The player} {tense can|could} see {a items} {tense here|there}.',
  'look.people': '{A items|is|are|was|were} {tense here|there}.',
  'look.contents': '{if noun.supporter}On{else}In{end} {the noun} {items|is|are|was|were} {a items}.',
  'look.darkened': 'Everything {tense goes|went} dark.',
  'look-toward.room': 'Going {direction} would {tense take|have taken} {the player} to {the noun}.',
  'look-toward.way': '{The player} could {tense go|have gone} {direction}, and {tense see|seen}.',
  'look-toward.nothing': '{The player|sees|see|saw} nothing unexpected that way.',
  'examine.dark': 'It {tense is|was} too dark to make anything out.',
  'examine.plain': '{The player|sees|see|saw} nothing special about {the noun}.',
  'examine.self': '{The player|looks|look|looked} much as {they player|always does|always do|always did}.',
  'examine.openable': '{They noun|is|are|was|were} {if noun.open}open{else}closed{end}.',
  'examine.device': '{They noun|is|are|was|were} switched {if noun.on}on{else}off{end}.',
  'examine.carrying': '{The noun|has|have|had} {a items}.',
  'glance.done': '{The player|sees|see|saw} nothing special there.',
  'search.shut': '{The noun|is|are|was|were} closed.',
  'search.empty': 'There {tense is|was} nothing {if noun.supporter}on{else}in{end} {the noun}.',
  'search.person': '{The noun} would not {tense care|have cared} for that.',
  'search.nothing': '{The player|finds|find|found} nothing of interest.',
  'inventory.empty': '{The actor|is|are|was|were} empty-handed.',
  'inventory.carried': '{The actor|is|are|was|were} carrying {a items}.',
  'inventory.worn': '{The actor|is|are|was|were} wearing {a items}.',
} as const;

const HANDLING = {
  'take.done': 'Taken.',
  'take.seen': '{The actor|takes|take|took} {the noun}.',
  'take.already': '{The actor} already {actor|has|have|had} {the noun}.',
  'take.self': '{The actor|is|are|was|were} already self-possessed.',
  'take.person': '{The noun} would not {tense care|have cared} for that.',
  'take.part': '{The noun|is|are|was|were} part of {the noun.holder}.',
  'take.fixed': '{The noun|is|are|was|were} not something {the actor|can|can|could} carry.',
  'take.theirs': '{The second|has|have|had} {the noun}.',
  'take.inside':
    '{The actor} would {tense have|have had} to get {if noun.supporter}off{else}out of{end} {the noun} first.',
  'drop.done': 'Dropped.',
  'drop.seen': '{The actor|puts|put|put} down {the noun}.',
  'drop.notHeld': '{The actor|is|are|was|were} not holding {if noun == actor}{themselves noun}{else}{the noun}{end}.',
  'put-in.done': '{The actor|puts|put|put} {the noun} in {the second}.',
  'put-in.unfit': '{The second} {tense can’t|couldn’t} hold things.',
  'put-on.done': '{The actor|puts|put|put} {the noun} on {the second}.',
  'put-on.unfit': 'There {tense is|was} no good place on {the second} to put things.',
  'put.itself':
    '{The noun} {tense can’t|couldn’t} go {if action == "put-on"}on top of{else}inside{end} {if noun == player}{themselves noun}{else}itself{end}.',
  'put.loop':
    '{The noun} {tense can’t|couldn’t} go there while {the second|is|are|was|were} {if noun.supporter}on{else}inside{end} {them noun}.',
  'put.already': '{The noun|is|are|was|were} already there.',
  'put.full': 'There {tense is|was} no more room {if second.supporter}on{else}in{end} {the second}.',
  'empty.nothing': 'There {tense is|was} nothing to tip out of {the noun}.',
  'wear.done': '{The actor|puts|put|put} on {the noun}.',
  'wear.unfit': '{The noun} {tense can’t|couldn’t} be worn.',
  'wear.already': '{The actor|is|are|was|were} already wearing {the noun}.',
  'take-off.done': '{The actor|takes|take|took} off {the noun}.',
  'take-off.notWorn': '{The actor|is|are|was|were} not wearing {the noun}.',
  'eat.done': '{The actor|eats|eat|ate} {the noun}.',
  'eat.unfit': '{The noun|is|are|was|were} not for eating.',
  'drink.done': '{The actor|drinks|drink|drank} {the noun}.',
  'drink.unfit': '{The noun|is|are|was|were} not for drinking.',
  'open.done': '{The actor|opens|open|opened} {the noun}{if size(items) > 0}, revealing {a items}{end}.',
  'open.unfit': '{The noun|does|do|did} not open.',
  'open.already': '{The noun|is|are|was|were} already open.',
  'open.locked': '{The noun|is|are|was|were} locked.',
  'close.done': '{The actor|closes|close|closed} {the noun}.',
  'close.unfit': '{The noun|does|do|did} not close.',
  'close.already': '{The noun|is|are|was|were} already closed.',
  'lock.done': '{The actor|locks|lock|locked} {the noun}.',
  'lock.unfit': '{The noun|has|have|had} no keyhole.',
  'lock.already': '{The noun|is|are|was|were} already locked.',
  'lock.wrongKey': '{The second|does|do|did} not fit {the noun}.',
  'unlock.done': '{The actor|unlocks|unlock|unlocked} {the noun}.',
  'unlock.already': '{The noun|is|are|was|were} not locked.',
  'switch.unfit': '{The noun|has|have|had} no switch.',
  'switch.done': '{The actor|switches|switch|switched} {the noun} {if noun.on}on{else}off{end}.',
  'switch.already': '{The noun|is|are|was|were} already {if noun.on}on{else}off{end}.',
} as const;

const MOVING = {
  'go.nowhere': '{The actor} {tense can’t|couldn’t} go that way.',
  'go.leaves': '{The actor|goes|go|went} {if direction == ""}away{else}{direction}{end}.',
  'go.arrives': '{The actor|arrives|arrive|arrived}.',
  'go.follows': '{The actor|follows|follow|followed} {the player}.',
  'go-to.already':
    '{if noun == here}{The player|is|are|was|were} there already.{else}{The noun|is|are|was|were} right {tense here|there}.{end}',
  'go-to.unknown': '{The player|doesn’t|don’t|didn’t} know a way to {the noun} from {tense here|there}.',
  'go-back.nowhere': 'There {tense is|was} no way back from {tense here|there} that {they player|knows|know|knew} of.',
  'enter.done': '{The actor|gets|get|got} {if noun.supporter}onto{else}into{end} {the noun}.',
  'enter.unfit': '{The noun|is|are|was|were} not something to get into or onto.',
  'enter.already': '{The actor|is|are|was|were} already {if noun.supporter}on{else}in{end} {the noun}.',
  'enter.held': '{The noun} would {tense have|have had} to be put down first.',
  'exit.done': '{The actor|gets|get|got} {if noun.supporter}off{else}out of{end} {the noun}.',
  'exit.notIn': '{The actor|is|are|was|were} not in or on {if noun == nothing}anything{else}{the noun}{end}.',
  'climb.unfit': 'Climbing {the noun} would {tense get|have got} {the actor} nowhere.',
} as const;

const TALKING = {
  'talk.self': '{The player|knows|know|knew} what {they player} would say.',
  'talk.notPerson': '{The noun|has|have|had} nothing to say.',
  'talk.greeting': '{The noun|nods|nod|nodded}.',
  'talk.topics': '{The player} could ask {them noun} about {text}.',
  'talk.nobody': 'There {tense is|was} nobody {tense here|about} to talk to.',
  'goodbye.said': '{The actor|says|say|said} goodbye to {the items}.',
  'ask.shrug': '{The noun|has|have|had} nothing to say about that.',
  'ask-for.notTheirs': '{The noun|does|do|did} not have {the second}.',
  'ask-for.kept': '{The noun} {tense would rather|preferred to} keep {the second}.',
  'give.done': '{The actor|gives|give|gave} {the noun} to {the second}.',
  'give.notPerson': '{The second|has|have|had} no use for gifts.',
  'give.refused': '{The second|does|do|did} not want {the noun}.',
  'show.shrug': '{The second|glances|glance|glanced} at {the noun}.',
  'say.unheard': '{The player|says|say|said} “{text}”. Nobody {tense answers|answered}.',
  'yes.unasked': 'Nobody {tense has|had} asked {the player} anything.',
} as const;

const GESTURES = {
  'wait.done': 'Time {tense passes|passed}.',
  'attack.done': 'Force {tense will not help|would not have helped} {tense here|there}.',
  'blow.done': '{The player|blows|blow|blew} on {the noun}. Nothing {tense happens|happened}.',
  'burn.done': 'Setting fire to {the noun} would {tense help|have helped} nobody.',
  'buy.done': '{The noun|is|are|was|were} not for sale.',
  'consult.done': '{The player|finds|find|found} nothing about that in {the noun}.',
  'cut.done': 'Cutting {the noun} would {tense achieve|have achieved} little.',
  'dig.done': 'Digging would only {tense make|have made} a mess.',
  'fill.done': 'There {tense is|was} nothing suitable to fill {the noun} with.',
  'jump.done': '{The player|jumps|jump|jumped}, and {player|lands|land|landed} where {they player|was|were|had been}.',
  'kiss.done': '{tense This is|It was} not the moment.',
  'knock.done': '{The player|knocks|knock|knocked}. Nobody {tense answers|answered}.',
  'listen.done': '{The player|hears|hear|heard} nothing unexpected.',
  'look-behind.done': '{The player|finds|find|found} nothing behind {the noun}.',
  'look-under.done': '{The player|finds|find|found} nothing under {the noun}.',
  'pour.done': '{The noun|does|do|did} not pour.',
  'pray.done': '{The player|feels|feel|felt} a little better for it.',
  'pull.done':
    '{if noun.person}{The noun} would not {tense care|have cared} for that.{else}{The player|pulls|pull|pulled} at {the noun}. Nothing {tense happens|happened}.{end}',
  'push.done':
    '{if noun.person}{The noun} would not {tense care|have cared} for that.{else}{The player|pushes|push|pushed} at {the noun}. Nothing {tense happens|happened}.{end}',
  'repair.done': '{The player|sees|see|saw} no way to improve {the noun} like that.',
  'rub.done':
    '{if noun.person}{The noun} would not {tense care|have cared} for that.{else}{The player|gives|give|gave} {the noun} a rub.{end}',
  'set.done': '{The noun} {tense can’t|couldn’t} be set to anything.',
  'shout.done': '{The player|shouts|shout|shouted}. The quiet {tense comes|came} back.',
  'sing.done': '{The player|sings|sing|sang} a few bars.',
  'sleep.done': '{The player|is|are|was|were} wide awake.',
  'smell.done': '{The player|smells|smell|smelled} nothing unexpected.',
  'sorry.done': 'No harm done.',
  'squeeze.done': 'Squeezing {the noun} {tense achieves|achieved} nothing.',
  'swim.done': '{tense This is|It was} no place for a swim.',
  'swing.done': 'There {tense is|was} nothing to gain by swinging {the noun}.',
  'taste.done': '{The player|tastes|taste|tasted} nothing unexpected.',
  'thank.done': 'Good manners {tense are|were} never wasted.',
  'think.done': '{The player|thinks|think|thought} things over.',
  'throw.done': '{The player|thinks|think|thought} better of throwing {the noun}.',
  'tie.done': 'There {tense is|was} nothing to gain by tying {the noun}.',
  'touch.done': '{The player|feels|feel|felt} nothing unexpected.',
  'turn.done':
    '{if noun.person}{The noun} would not {tense care|have cared} for that.{else}Turning {the noun} {tense does|did} nothing.{end}',
  'untie.done': '{The noun|is|are|was|were} not tied to anything.',
  'use.done': 'Say how you would like to use {the noun}: OPEN, PUSH or PUT, for example.',
  'wake.done':
    '{if noun == nothing || noun == player}{tense This is|It was} no dream.{else}{The noun|is|are|was|were} not asleep.{end}',
  'wave.done': '{The player|waves|wave|waved}{if noun != nothing} {the noun}{end}.',
  'bend.done': '{The player|leaves|leave|left} {the noun} in the shape that {they noun|is|are|was|were} in.',
  'bow.done': '{The player|makes|make|made} a small show of respect.',
  'catch.done': '{The noun|does|do|did} not need catching.',
  'count.done': 'Counting {tense tells|told} {the player} nothing new.',
  'cry.done': '{The player|allows|allow|allowed} {themselves player} a moment.',
  'curse.done': '{The player|relieves|relieve|relieved} {their player} feelings.',
  'dance.done': '{The player|tries|try|tried} a few steps.',
  'drive.done':
    '{if noun.vehicle}To travel in {the noun}, get in and type a direction.{else}{The noun|is|are|was|were} not going anywhere like that.{end}',
  'hide.done': 'There {tense is|was} no need to hide.',
  'laugh.done': '{The player|sees|see|saw} the funny side.',
  'lower.done': 'There {tense is|was} nothing to gain by lowering {the noun}.',
  'play.done': '{tense This is|It was} no time for playing.',
  'point.done': '{The player|points|point|pointed}. Nothing {tense comes|came} of it.',
  'put-under.done': 'There {tense is|was} nothing to gain by putting {the noun} there.',
  'raise.done': 'There {tense is|was} nothing to gain by raising {the noun}.',
  'row.done':
    '{if noun.vehicle || noun == nothing && player.holder.vehicle}To travel in {if noun == nothing}{the player.holder}, type{else}{the noun}, get in and type{end} a direction.{else}Rowing would {tense get|have got} {the player} nowhere.{end}',
  'shine.done':
    '{if noun.shining}The light {tense shows|showed} nothing new.{else}{The noun|is|are|was|were} not giving any light.{end}',
  'shoo.done': '{The noun|takes|take|took} no notice.',
  'tear.done': '{The player|thinks|think|thought} better of tearing {the noun}.',
  'wave-to.done': '{The player|waves|wave|waved} to {the noun}.',
  'wind.done': '{The noun|does|do|did} not need winding.',
  'write.done': '{The player|has|have|had} nothing to set down.',
} as const;

const META = {
  'meta.score':
    '{if max_score > 0}You have scored {score} point{if score != 1}s{end} out of {max_score}, in{else}This story keeps no score. You have taken{end} {turns} turn{if turns != 1}s{end}.',
  'meta.diagnose': '{The player|is|are|was|were} in good health.',
  'meta.version': '{text}{br}An Inglenook world story, format {number}.',
  'meta.help': `Say what you want to do in a few plain words: LOOK, EXAMINE LAMP (or X LAMP), TAKE LAMP, OPEN DOOR, PUT KEY IN BOX, ASK SOMEONE ABOUT SOMETHING. INVENTORY (or I) lists what you carry.
    Walk with NORTH, SOUTH, UP, DOWN and so on (or N, S, U, D), or GO TO a place you have been. EXITS lists the ways out.
    UNDO takes back a move, AGAIN repeats one, and OOPS mends a mistyped word. HINT, SCORE, ABOUT, SAVE, RESTORE, RESTART, TRANSCRIPT, BRIEF and VERBOSE take no time.`,
  'meta.verbose': 'Rooms will be described in full every time.',
  'meta.brief': 'Rooms will be described in full only the first time, and when you LOOK.',
  'meta.exits': '{The player} {tense can|could} go {text}.',
  'meta.topics': '{The player} could ask {the noun} about {text}.',
  'meta.noTopics': 'Nothing in particular {tense comes|came} to mind to ask {the noun} about.',
  'meta.noExits': 'There {tense is|was} no obvious way out.',
  'meta.pronouns': '{if text == ""}No pronoun means anything yet.{else}{text}.{end}',
  'meta.hint': '{if number > 0}(Type HINT again for a stronger one.){end}',
  'meta.noHint': 'There is no hint for this moment.',
  'meta.platform': '{text}',
} as const;

const STORYTELLING = {
  'choice.unknown': 'Choose by number, from 1 to {number}, or type the words of a choice.',
  'achievement.earned': '*Achievement: {text}*',
  'achievement.count':
    '{if number == 0}No achievements have been earned yet.{else}Achievements earned: {number} of {text}.{end}',
  'achievement.secret': '{number} {if number == 1}is a secret{else}are secret{end}.',
} as const;

export const MESSAGES = {
  ...PARSER,
  ...ANY_ACTION,
  ...LOOKING,
  ...HANDLING,
  ...MOVING,
  ...TALKING,
  ...GESTURES,
  ...META,
  ...STORYTELLING,
};

export type MessageId = keyof typeof MESSAGES;

export function isMessageId(id: string): id is MessageId {
  return Object.hasOwn(MESSAGES, id);
}
