/** The shape of a story file. `public/world-story.schema.json` is generated from this. */
import * as z from 'zod';
import { DIRECTIONS } from '../model/directions.ts';
import { TRAITS } from '../model/entity.ts';
import { STORY_FORMAT } from '../model/story.ts';

function oneOrMany<T extends z.ZodType>(item: T): z.ZodUnion<[T, z.ZodArray<T>]> {
  return z.union([item, z.array(item)]);
}

function byName<T extends z.ZodType>(value: T): z.ZodOptional<z.ZodRecord<z.ZodString, T>> {
  return z.record(z.string(), value).optional();
}

/** YAML reads `7` as a number and `true` as a boolean, but either may be meant as words. */
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String).meta({ id: 'text' });
const names = oneOrMany(text).meta({ id: 'names' });
const condition = text.optional().describe('A CEL condition, such as lamp.on && here == cellar.');
const turns = z.int().min(1).max(1_000_000);
const traits = oneOrMany(z.union([z.enum(TRAITS), z.string()])).meta({ id: 'traits' });

const variant = z.strictObject({ if: condition, say: text });
const prose = z
  .union([text, z.array(z.union([text, variant]))])
  .meta({ id: 'prose', description: 'Text, or a list of {if, say} of which the first that applies is used.' });

const plainStep = z.strictObject({
  if: condition,
  once: z.boolean().optional().describe('Use this step only the first time that it applies.'),
  chance: z.int().min(0).max(100).optional().describe('Use this step only this many times in a hundred.'),
  say: text.optional(),
  set: byName(text).describe('Variables, each with a CEL expression for its new value.'),
  move: byName(text).describe('Things, each with its new holder.'),
  remove: names.optional().describe('Things to take offstage.'),
  make: byName(traits).describe('Things, each with traits to gain, or “not …” to lose.'),
  score: z.int().min(-1_000_000).max(1_000_000).optional().describe('Points, given only once.'),
  start: names.optional().describe('Timers to start, or start afresh.'),
  stop: names.optional().describe('Timers to stop.'),
  run: names.optional().describe('Routines to run.'),
  try: text.optional().describe('A command to carry out, with ids for its nouns.'),
  refuse: text.optional().describe('Says this, and stops the action.'),
  win: text.optional().describe('Ends the story in victory, with this headline.'),
  lose: text.optional().describe('Ends the story in defeat, with this headline.'),
  end: text.optional().describe('Ends the story, with this headline.'),
});

export interface StepData extends z.output<typeof plainStep> {
  steps?: ResponseData[] | undefined;
  random?: ResponseData[] | undefined;
  ask?: { yes: ResponseData; no: ResponseData } | undefined;
}
export type ResponseData = string | StepData | (string | StepData)[];

const response: z.ZodType<ResponseData> = z
  .lazy(() => z.union([text, step, z.array(z.union([text, step]))]))
  .meta({ id: 'response', description: 'Text, a step, or a list of which the first that applies is used.' });

const step: z.ZodType<StepData> = plainStep
  .extend({
    steps: z.array(response).optional().describe('Responses to use one after another.'),
    random: z.array(response).min(1).optional().describe('Responses, of which one is picked.'),
    ask: z.strictObject({ yes: response, no: response }).optional().describe('Waits for YES or NO.'),
  })
  .meta({ id: 'step' });

const rules = {
  before: byName(response).describe('Commands, each with what happens before it is tried.'),
  instead: byName(response).describe('Commands, each with what happens in its place.'),
  after: byName(response).describe('Commands, each with what happens once it has succeeded.'),
};

const entity = z.strictObject({
  name: text.optional().describe('As printed. The id, if left out.'),
  aka: names.optional().describe('Other names that the player may use.'),
  article: text.optional().describe('In place of “a” or “an”.'),
  is: traits.optional(),
  description: prose.optional(),
  scenery: byName(prose).describe('Names, parted by commas, each with its description.'),
  ...rules,
});

const plainThing = entity.extend({
  in: names.optional().describe('Where it starts. A list of rooms makes it a backdrop in all of them.'),
  count: z.int().min(1).max(1000).optional().describe('How many identical ones there are.'),
  plural: text.optional().describe('The name for several of them.'),
  appearance: prose.optional().describe('Its own paragraph in the room, until it is moved.'),
  text: prose.optional().describe('What READ shows.'),
  key: text.optional().describe('The thing that locks and unlocks it.'),
  capacity: z.int().min(0).optional().describe('How many things fit in or on it.'),
  invites: names.optional().describe('Commands that evidently fit it, to be offered to a player who taps.'),
  greeting: response.optional().describe('The reply to TALK TO.'),
  topics: byName(response).describe('Words or ids, parted by commas, each with the reply to ASK, TELL or SHOW.'),
  orders: byName(response).describe('Commands, each with what happens when this character is told to do it.'),
  route: z.strictObject({ rooms: z.array(text).min(2), every: turns.optional(), if: condition }).optional(),
  follows: condition.describe('While this condition holds, the character stays with the player.'),
});

export interface ThingData extends z.output<typeof plainThing> {
  things?: Record<string, ThingData> | undefined;
}

const things = byName(z.lazy(() => thing));
const thing: z.ZodType<ThingData> = plainThing.extend({ things }).meta({ id: 'thing' });

const exit = z
  .union([
    text,
    z.strictObject({
      to: text.optional(),
      door: text.optional(),
      if: condition,
      else: prose.optional().describe('Why the player cannot go. Without it, a barred exit is a secret.'),
      say: prose.optional().describe('Said on the way.'),
    }),
  ])
  .meta({ id: 'exit' });

const exits = z.strictObject(Object.fromEntries(DIRECTIONS.map((direction) => [direction, exit.optional()])));
const room = entity.extend({ exits: exits.optional(), things }).meta({ id: 'room' });

const target = z
  .strictObject({
    needs: z.enum(['sight', 'touch', 'hold']).optional(),
    fits: condition.describe('Which things the verb evidently suits. “this” is the thing in question.'),
    many: z.boolean().optional().describe('Accept lists and ALL.'),
  })
  .meta({ id: 'target' });

const verb = z.strictObject({
  grammar: names.optional().describe('Lines such as “tie/knot {noun} to {second}”.'),
  noun: target.optional(),
  second: target.optional(),
  third: target.optional(),
  if: condition.describe('The verb works, and is offered, only while this holds.'),
  else: prose.optional().describe('Said when “if” does not hold.'),
  do: response.optional().describe('What happens when no rule says otherwise.'),
  meta: prose.optional().describe('Makes it a meta-command, which says this and takes no turn.'),
  colours: z.strictObject({ text, background: text }).optional(),
});

const timer = z.strictObject({
  after: turns.optional().describe('Goes off once, this many turns after it is started.'),
  every: turns.optional().describe('Goes off again and again.'),
  running: z.boolean().optional().describe('Is running when the story opens.'),
  do: response.optional(),
  meanwhile: response.optional().describe('Used in each turn in which it runs but does not go off.'),
});

export const storySchema = z
  .strictObject({
    $schema: z.string().optional(),
    format: z.literal(STORY_FORMAT).optional(),
    title: text,
    author: text.optional(),
    version: text.optional(),
    about: prose.optional().describe('The reply to ABOUT.'),
    intro: prose.optional(),
    start: text.optional().describe('Where the player starts. The first room, if left out.'),
    player: plainThing
      .pick({ aka: true, is: true, description: true, scenery: true, before: true, instead: true, after: true })
      .extend({ things })
      .optional(),
    rooms: z.record(z.string(), room),
    things,
    traits: z.array(text).max(200).optional().describe('Traits of the story’s own.'),
    variables: byName(z.union([z.boolean(), z.int(), z.string()])),
    verbs: byName(verb),
    ...rules,
    routines: byName(response),
    timers: byName(timer),
    hints: z.array(z.strictObject({ if: condition, clues: z.array(text).min(1) })).optional(),
    max_score: z.int().min(0).optional().describe('The sum of every “score”, if left out.'),
    messages: byName(prose).describe('Standard messages to replace, by id.'),
  })
  .meta({ title: 'Inglenook world story' });

export type StoryData = z.output<typeof storySchema>;
export type RoomData = z.output<typeof room>;
export type VerbData = z.output<typeof verb>;
export type ProseData = z.output<typeof prose>;
export type RulesData = Pick<StoryData, keyof typeof rules>;

export function storyJsonSchema(): object {
  return z.toJSONSchema(storySchema, { io: 'input', target: 'draft-7' });
}
