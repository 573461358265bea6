/** The shape of a story file. `public/world-story.schema.json` is generated from this. */
import * as z from 'zod';
import { STANDARD_DIRECTIONS } from '../model/directions.ts';
import { STORY_FORMAT } from '../model/story.ts';
import { byName, condition, names, prose, response, rules, text, traits, turns, value } from './schema-parts.ts';

const entity = z.strictObject({
  name: text.optional().describe('As printed. It may vary with {if}. The id, if left out.'),
  aka: names.optional().describe('Other names that the player may use.'),
  article: text.optional().describe('In place of “a” or “an”.'),
  is: traits.optional(),
  values: byName(value).describe('Names with first values, read as this.name and changed by “set”.'),
  description: prose.optional().describe('What LOOK or EXAMINE shows.'),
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
  route: z
    .strictObject({
      rooms: z.array(text).min(2).describe('Every room of the round trip, each joined to the next by an exit.'),
      every: turns.optional().describe('The turns between its steps.'),
      if: condition,
    })
    .optional()
    .describe('A round trip that this character walks.'),
  follows: condition.describe('While this condition holds, the character stays with the player.'),
});

export interface ThingData extends z.output<typeof plainThing> {
  things?: Record<string, ThingData> | undefined;
}

const things = byName(z.lazy(() => thing)).describe('Things, each under its id.');
const thing: z.ZodType<ThingData> = plainThing.extend({ things }).meta({ id: 'thing' });

const exit = z
  .union([
    text,
    z.strictObject({
      to: text.optional().describe('The room that it leads to.'),
      door: text.optional().describe('A thing that must be open for the player to pass.'),
      if: condition,
      else: prose.optional().describe('Why the player cannot go. Without it, a barred exit is a secret.'),
      say: prose.optional().describe('Said on the way.'),
    }),
  ])
  .meta({ id: 'exit', description: 'A room’s id, a sentence that says why not, or keys such as “to” and “door”.' });

const exits = z
  .object(Object.fromEntries(STANDARD_DIRECTIONS.map((direction) => [direction, exit.optional()])))
  .catchall(exit)
  .describe('Directions, each with a room, or a sentence that says why not.');
const room = entity.extend({ exits: exits.optional(), things }).meta({ id: 'room' });

const kind = plainThing.omit({ name: true, in: true, count: true, plural: true, route: true }).meta({ id: 'kind' });

const region = entity
  .omit({ name: true, aka: true, article: true })
  .extend({ rooms: names.optional().describe('Rooms that are in it, besides those that have it in their “is”.') })
  .meta({ id: 'region' });

const target = z
  .strictObject({
    needs: z
      .enum(['sight', 'touch', 'hold'])
      .optional()
      .describe('Whether the thing must be seen, in reach or held. In reach, if left out.'),
    fits: condition.describe('Which things the verb evidently suits. “this” is the thing in question.'),
    many: z.boolean().optional().describe('Accept lists and ALL.'),
  })
  .meta({ id: 'target' });

const verb = z.strictObject({
  grammar: names.optional().describe('Lines such as “tie/knot {noun} to {second}”.'),
  noun: target.optional().describe('What the verb asks of its first thing.'),
  second: target.optional().describe('What the verb asks of its second thing.'),
  third: target.optional().describe('What the verb asks of its third thing.'),
  if: condition.describe('The verb works, and is offered, only while this holds.'),
  else: prose.optional().describe('Said when “if” does not hold.'),
  do: response.optional().describe('What happens when no rule says otherwise.'),
  meta: prose.optional().describe('Makes it a meta-command, which says this and takes no turn.'),
  colours: z
    .strictObject({
      text: text.describe('A CSS colour for the words.'),
      background: text.describe('A CSS colour behind them.'),
    })
    .optional()
    .describe('Colours for its offers, with a contrast of 4.5 or more.'),
});

const timer = z.strictObject({
  after: turns.optional().describe('Goes off once, this many turns after it is started.'),
  every: turns.optional().describe('Goes off again and again.'),
  running: z.boolean().optional().describe('Is running when the story opens.'),
  do: response.optional().describe('What happens when it goes off.'),
  meanwhile: response.optional().describe('Used in each turn in which it runs but does not go off.'),
});

const scene = z.strictObject({
  from: text.optional().describe('A condition on which it begins. Without one, it begins at the opening.'),
  until: text.optional().describe('A condition on which it ends.'),
  recurring: z.boolean().optional().describe('It can begin again after it has ended.'),
  opening: response.optional().describe('What happens as it begins.'),
  meanwhile: response.optional().describe('Used in each later turn in which it is playing.'),
  closing: response.optional().describe('What happens as it ends.'),
  ...rules,
});

const picture = z
  .strictObject({
    file: text.describe('A picture in the story’s folder.'),
    alt: text.describe('What it shows, for a player who cannot see it.'),
  })
  .meta({ id: 'picture' });

const achievement = z.strictObject({
  name: text.describe('As it is announced and listed.'),
  description: text.optional().describe('What earns it, as the player is told.'),
  if: condition.describe('It is earned as soon as this holds. Without it, a step’s “award” gives it.'),
  secret: z.boolean().optional().describe('It is not listed until it is earned.'),
});

export const storySchema = z
  .strictObject({
    $schema: z.string().optional().describe('Where an editor finds this schema.'),
    format: z.literal(STORY_FORMAT).optional().describe('The version of the story format.'),
    title: text.describe('What the story is called.'),
    author: text.optional().describe('Who wrote it.'),
    version: text.optional().describe('Shown at the opening, and by VERSION.'),
    include: names.optional().describe('Other files of the story, in its folder.'),
    blurb: text.optional().describe('A few sentences for the library.'),
    ifid: text.optional().describe('A UUID that stays the same in every release.'),
    cover: picture.optional().describe('A picture for the library and the title page.'),
    pictures: byName(picture).describe('Pictures to show with {picture id}.'),
    voice: text.optional().describe('First, second or third person, and present or past tense: “first person, past”.'),
    status: z
      .strictObject({
        left: prose.optional().describe('In place of the room’s name.'),
        right: prose.optional().describe('In place of the score and turns.'),
      })
      .optional()
      .describe('The status line.'),
    about: prose.optional().describe('The reply to ABOUT.'),
    intro: prose.optional().describe('Said first, when the story opens.'),
    start: text.optional().describe('Where the player starts. The first room, if left out.'),
    player: z
      .union([text, entity.omit({ article: true }).extend({ things })])
      .optional()
      .describe('The player, or the id of the character who is played first.'),
    rooms: z.record(z.string(), room).describe('The story’s rooms, each under its id.'),
    things,
    traits: z.array(text).max(200).optional().describe('Traits of the story’s own.'),
    kinds: byName(kind).describe('Sorts of thing, which pass all that they have on to whatever “is” one.'),
    regions: byName(region).describe('Groups of rooms that share traits, scenery and rules.'),
    directions: byName(z.union([names, z.strictObject({})])).describe(
      'Directions of the story’s own, with other words for each.',
    ),
    variables: byName(value).describe('Names with first values.'),
    snippets: byName(prose).describe('Prose to use anywhere as {its_id}.'),
    verbs: byName(verb).describe('Verbs of the story’s own, and changes to the standard ones.'),
    ...rules,
    routines: byName(response).describe('Responses with ids, for a step’s “run”.'),
    timers: byName(timer).describe('Things that happen after so many turns.'),
    scenes: byName(scene).describe('Stretches of the story, which begin and end on conditions.'),
    achievements: byName(achievement).describe('Things to earn, which outlast a playthrough.'),
    dead_ends: names.optional().describe('Conditions under which the story is meant to be unwinnable.'),
    hints: z
      .array(
        z.strictObject({
          if: condition,
          clues: z.array(text).min(1).describe('HINT shows one more of these each time.'),
        }),
      )
      .optional()
      .describe('HINT uses the first of these whose “if” holds.'),
    max_score: z.int().min(0).optional().describe('The sum of every “score”, if left out.'),
    messages: byName(prose).describe('Standard messages to replace, by id.'),
  })
  .meta({ title: 'Inglenook world story' });

export type StoryData = z.output<typeof storySchema>;
type RoomData = z.output<typeof room>;
/** What is written of a room, a thing, a kind or a region. */
export type EntryData = ThingData & RoomData;
export type VerbData = z.output<typeof verb>;
export type RulesData = Pick<StoryData, keyof typeof rules>;

export function storyJsonSchema(): object {
  return z.toJSONSchema(storySchema, { io: 'input', target: 'draft-7' });
}
