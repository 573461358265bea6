/** The braces in prose that follow the story's voice: names with their articles, pronouns, and verbs that agree. */
import type { Entity } from '../model/entity.ts';
import type { Expression, Prose } from '../model/story.ts';
import type { WorldView } from '../model/world.ts';
import { agreeing, type Case, capitalised, definite, indefinite, pronounsFor } from './english.ts';
import type { Compile } from './expressions.ts';
import { literally } from './markup.ts';
import { WritingMistake } from './writing-mistake.ts';

type Naming = (world: WorldView, things: readonly Entity[], role: Case) => string;

const NAMINGS = new Map<string, Naming>([
  ['the', (world, things, role) => definite(world, things, 'and', role)],
  ['a', indefinite],
  ['an', indefinite],
  ['they', (world, things) => pronounsFor(world, things).subject],
  ['them', (world, things) => pronounsFor(world, things).object],
  ['their', (world, things) => pronounsFor(world, things).possessive],
  ['themselves', (world, things) => pronounsFor(world, things).reflexive],
]);

const SUBJECTS = ['the', 'a', 'an', 'they'];

/** Nothing, if what is `inside` the braces is something else. Throws a `WritingMistake`. */
export function compileMention(inside: string, compile: Compile): Prose | undefined {
  return compileVerb(inside, compile) ?? compileByVoice(inside) ?? compileName(inside, compile);
}

/** `{the noun}`. With a capital it starts a sentence, and so is its subject: "I" and not "me". */
function compileName(inside: string, compile: Compile, isSubject: boolean = false): Prose | undefined {
  const [, word = '', rest = ''] = /^(\w+) +([a-z_].*)$/is.exec(inside) ?? [];
  const naming = NAMINGS.get(word.toLowerCase());
  if (!naming) return undefined;
  const things = compileThings(rest, compile);
  const hasCapital = word !== word.toLowerCase();
  const role = hasCapital || isSubject ? 'subject' : 'object';
  return (scene) => literally((hasCapital ? capitalised : String)(naming(scene.world, things(scene), role)));
}

/** `{noun|is|are}`, or with its subject, `{the noun|is|are}`. One or two more forms are for the past tense. */
function compileVerb(inside: string, compile: Compile): Prose | undefined {
  const [head = '', singular = '', plural, ...past] = inside.split('|');
  const [, word, subject] = /^(?:(\w+) +)?([\w.]+)$/.exec(head) ?? [];
  // An empty form among more than two is CEL's ||.
  const isCel = past.length > 0 && [singular, plural, ...past].includes('');
  if (!subject || plural === undefined || isCel || (word && !SUBJECTS.includes(word.toLowerCase()))) return undefined;
  if (past.length > 2) throw new WritingMistake('A verb has at most four forms, as in {noun|is|are|was|were}.', inside);
  const things = compileThings(subject, compile);
  const name = word && compileName(head, compile, true);
  const forms = {
    present: { singular, plural },
    past: { singular: past[0] ?? singular, plural: past.at(-1) ?? plural },
  };
  const after = word?.toLowerCase() === 'they' ? 'pronoun' : 'name';
  return (scene) => {
    const verb = agreeing(scene.world, things(scene), forms[scene.world.story.voice.tense], after);
    return name ? `${name(scene)}${/^['’]/.test(verb) ? '' : ' '}${verb}` : verb;
  };
}

/** `{tense is|was}`, and `{person in the first|in any other}`. */
function compileByVoice(inside: string): Prose | undefined {
  const [, word, one = '', other = ''] = /^(tense|person) +(\p{L}[^|"?]*)\|([^|]+)$/u.exec(inside) ?? [];
  if (word === 'tense') return ({ world }) => (world.story.voice.tense === 'present' ? one : other);
  return word ? ({ world }) => (world.story.voice.person === 'first' ? one : other) : undefined;
}

function compileThings(source: string, compile: Compile): Expression<readonly Entity[]> {
  const { type, evaluate } = compile(source);
  if (type === 'Thing') return (scene) => [evaluate(scene) as Entity];
  if (type === 'list<Thing>') return evaluate as Expression<Entity[]>;
  throw new WritingMistake(`“${source}” must be a thing or a list of things here.`, source);
}
