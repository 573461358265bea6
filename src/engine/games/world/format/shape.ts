/** Checks a file against the schema, in a writer's words. */
import type * as z from 'zod';
import { nearestSpelling } from '../../../spelling.ts';
import { type Remedy, replacing } from '../language/writing-mistake.ts';
import { STORY_FORMAT } from '../model/story.ts';
import { firstTooMany, TOO_MANY_THINGS } from './census.ts';
import type { Path } from './paths.ts';
import { type StoryData, storyJsonSchema, storySchema } from './schema.ts';
import type { Source } from './source.ts';

type Issue = z.core.$ZodIssue;

interface Fault {
  path: Path;
  message: string;
  isKey?: boolean;
  remedy?: Remedy | undefined;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'keys with values',
  record: 'keys with values',
};

/** Keys that other tools, or plain English, suggest. */
const OTHER_NAMES = new Map(
  Object.entries({
    is: ['kind', 'kinds', 'type', 'traits', 'region'],
    aka: ['synonyms', 'aliases', 'understand'],
    choose: ['choices', 'options', 'menu'],
    from: ['begins', 'starts'],
    until: ['ends'],
    if: ['when', 'condition'],
    say: ['print', 'text'],
  }).flatMap(([key, others]) => others.map((other) => [other, key])),
);

const MOST_KEYS_LISTED = 4;
const MOST_ROUNDS = 4;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const NOT_A_UUID =
  '“ifid” must be a UUID: groups of 8, 4, 4, 4 and 12 digits or letters from A to F, joined by hyphens. “uuidgen” makes one.';

/** What does not fit is reported and then left out, so that the rest of the story can be checked in the same run. */
export function shapeStory(source: Source): StoryData | undefined {
  const { data } = source;
  const format = valueAt(data, ['format']);
  if (typeof format === 'number' && format > STORY_FORMAT) {
    source.complain(['format'], `This story is in format ${format}, which needs a newer Inglenook.`);
    return undefined;
  }
  const tooMany = firstTooMany(data);
  if (tooMany) {
    source.complain(tooMany, TOO_MANY_THINGS, { key: true });
    return undefined;
  }
  const ifid = valueAt(data, ['ifid']);
  if (ifid !== undefined && typeof ifid !== 'object' && !UUID.test(String(ifid))) source.complain(['ifid'], NOT_A_UUID);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const result = storySchema.safeParse(data);
    if (result.success) return result.data;
    const misfits: Path[] = [];
    for (const issue of result.error.issues) {
      for (const { path, message, isKey, remedy } of faultsOf(issue, [], data)) {
        if (round === 0) source.complain(path, message, { key: isKey, remedy });
        misfits.push(path);
      }
    }
    for (const path of misfits) leaveOut(data, path);
  }
  return undefined;
}

/** One at a time, since wording them is slow and there may be far more than are listed. */
function* faultsOf(issue: Issue, base: Path, data: unknown): Generator<Fault> {
  const path = [...base, ...(issue.path as Path)];
  const meant = issue.code === 'invalid_union' ? issue.errors.find((issues) => !issues.some(isWrongKind)) : undefined;
  if (meant) for (const inner of meant) yield* faultsOf(inner, path, data);
  else if (issue.code !== 'unrecognized_keys')
    yield {
      path,
      message: wrongValue(issue, path, valueAt(data, path)),
      remedy: remedyForValue(issue, valueAt(data, path)),
    };
  else
    for (const key of issue.keys)
      yield { path: [...path, key], ...unknownKey(key, path, valueAt(data, [...path, key])), isKey: true };
}

function wrongValue(issue: Issue, path: Path, value: unknown): string {
  const name = path.findLast((part) => typeof part === 'string');
  const subject = name === undefined ? 'A story' : `“${name}”`;
  if (value === undefined && name === 'thing')
    return `“${path.at(-2)}” needs a first value, such as false, 0, "" or { thing: nothing }.`;
  if (value === undefined) return `${subject} is missing.`;
  if (issue.code === 'invalid_value') return `${subject} must be ${issue.values.join(' or ')}.`;
  if (issue.code === 'too_small' || issue.code === 'too_big') {
    const limit = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
    return `${subject} must ${issue.origin === 'array' ? `have ${limit} items` : `be ${limit}`}.`;
  }
  const kinds = new Set(kindsWanted(issue));
  const wanted = [...kinds].filter((kind) => !kinds.has('text') || (kind !== KINDS.number && kind !== KINDS.boolean));
  const isBraced = kinds.has('text') && typeof value === 'object' && Object.keys(value ?? {}).length > 0;
  const isQuoted = typeof value === 'string' && /^(-?\d+|true|false)$/.test(value);
  const advice = isBraced ? ' If this is text, put it in quotes.' : isQuoted ? ' Write it without quotes.' : '';
  const keys = wanted.join() === KINDS.object ? keysAt(path) : [];
  const listed = keys.length > 0 && keys.length <= MOST_KEYS_LISTED ? ` The keys here are: ${keys.join(', ')}.` : '';
  return `${subject} must be ${wanted.join(', or ')}.${advice}${listed}`;
}

function remedyForValue(issue: Issue, value: unknown): Remedy | undefined {
  const kinds = kindsWanted(issue);
  if (typeof value === 'object') return kinds.includes('text') ? { type: 'quote' } : undefined;
  if (typeof value !== 'string') return undefined;
  if (issue.code === 'invalid_value') return replacing(nearestSpelling(value, issue.values.map(String)));
  if (/^(-?\d+|true|false)$/.test(value)) return { type: 'unquote' };
  if (!kinds.includes('true or false')) return undefined;
  const truth = /^(yes|on)$/i.test(value) ? 'true' : /^(no|off)$/i.test(value) ? 'false' : undefined;
  return replacing(truth ?? nearestSpelling(value, ['true', 'false']));
}

function isWrongKind(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_union') return issue.errors.every((issues) => issues.some(isWrongKind));
  return issue.code === 'invalid_type' || issue.code === 'invalid_value';
}

function kindsWanted(issue: Issue): string[] {
  if (issue.code === 'invalid_union') return issue.errors.flat().flatMap(kindsWanted);
  return issue.code === 'invalid_type' ? [KINDS[issue.expected] ?? issue.expected] : [];
}

interface JsonSchema {
  $ref?: string;
  anyOf?: JsonSchema[];
  allOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | false;
  definitions?: Record<string, JsonSchema>;
}

let published: JsonSchema | undefined;

/** The keys allowed at a path, read from the JSON Schema since that is the schema as plain data. */
function keysAt(path: Path): string[] {
  published ??= storyJsonSchema();
  const { definitions = {} } = published;
  const forms = (schema: JsonSchema | false | undefined): JsonSchema[] => {
    if (!schema) return [];
    if (schema.$ref) return forms(definitions[schema.$ref.split('/').at(-1) ?? '']);
    return (schema.anyOf ?? schema.allOf)?.flatMap(forms) ?? [schema];
  };
  let schemas = [published];
  for (const part of path) {
    schemas = schemas.flatMap(({ items, properties, additionalProperties }) =>
      forms(typeof part === 'number' ? items : (properties?.[part] ?? additionalProperties)),
    );
  }
  return schemas.flatMap(({ properties }) => Object.keys(properties ?? {}));
}

function unknownKey(key: string, path: Path, value: unknown): Pick<Fault, 'message' | 'remedy'> {
  const remedy: Remedy | undefined = typeof value === 'object' ? { type: 'rejoin' } : undefined;
  if (key.split(' ').length > 2 || /[.!?…”]$/.test(key))
    return { message: 'This is read as a key. Text with a comma or a colon in it may need quotes.', remedy };
  const allowed = keysAt(path);
  const guess = allowed.find((each) => each === OTHER_NAMES.get(key)) ?? nearestSpelling(key, allowed);
  const advice = guess ? `Did you mean “${guess}”?` : `The keys here are: ${allowed.join(', ')}.`;
  return { message: `“${key}” is not a key that can go here. ${advice}`, remedy: replacing(guess) ?? remedy };
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, part) => (typeof value === 'object' ? Reflect.get(value ?? {}, part) : undefined), data);
}

/** An item of a list becomes empty text, so that its neighbours keep their places. */
function leaveOut(data: unknown, path: Path): void {
  const [holder, last] = [valueAt(data, path.slice(0, -1)), path.at(-1)];
  if (typeof holder !== 'object' || holder === null || last === undefined) return;
  if (Array.isArray(holder)) holder[Number(last)] = '';
  else if (path.length === 1 && last === 'title') Reflect.set(holder, last, '');
  else Reflect.deleteProperty(holder, last);
}
