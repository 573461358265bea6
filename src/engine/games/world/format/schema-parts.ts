/** The shapes that are written all over a story file: text, prose, steps and rules. */
import * as z from 'zod';
import { TRAITS } from '../model/entity.ts';

function oneOrMany<T extends z.ZodType>(item: T): z.ZodUnion<[T, z.ZodArray<T>]> {
  return z.union([item, z.array(item)]);
}

export function byName<T extends z.ZodType>(value: T): z.ZodOptional<z.ZodRecord<z.ZodString, T>> {
  return z.record(z.string(), value).optional();
}

/** YAML reads `7` as a number and `true` as a boolean, but either may be meant as words. */
export const text = z.union([z.string(), z.number(), z.boolean()]).transform(String).meta({ id: 'text' });
export const names = oneOrMany(text).meta({ id: 'names' });
export const condition = text.optional().describe('A CEL condition, such as lamp.on && here == cellar.');
export const turns = z.int().min(1).max(1_000_000);
export const traits = oneOrMany(z.union([z.enum(TRAITS), z.string()])).meta({
  id: 'traits',
  description: 'Traits and kinds. “not …” sheds a trait that a kind would pass on.',
});

export const value = z
  .union([z.boolean(), z.int(), z.string(), z.strictObject({ thing: text.describe('A room or thing, or “nothing”.') })])
  .meta({ id: 'value', description: 'True or false, a whole number, text, or { thing: an_id }.' });

const variant = z.strictObject({ if: condition, say: text.describe('Prose to print.') });
export const prose = z
  .union([text, z.array(z.union([text, variant]))])
  .meta({ id: 'prose', description: 'Text, or a list of {if, say} of which the first that applies is used.' });

const plainStep = z.strictObject({
  if: condition,
  once: z.boolean().optional().describe('Use this step only the first time that it applies.'),
  chance: z.int().min(0).max(100).optional().describe('Use this step only this many times in a hundred.'),
  clear: z.boolean().optional().describe('Start a new page first.'),
  say: text.optional().describe('Prose to print.'),
  pause: z.boolean().optional().describe('Hold back whatever is said next until the player goes on.'),
  set: byName(text).describe('Variables, or values such as dial.setting, each with a CEL expression.'),
  move: byName(text).describe('Things, each with its new holder.'),
  remove: names.optional().describe('Things to take offstage.'),
  make: byName(traits).describe('Things, each with traits to gain, or “not …” to lose.'),
  become: text.optional().describe('The character to play from now on.'),
  score: z.int().min(-1_000_000).max(1_000_000).optional().describe('Points, given only once.'),
  award: names.optional().describe('Achievements to give.'),
  start: names.optional().describe('Timers to start, or start afresh.'),
  stop: names.optional().describe('Timers to stop.'),
  leave: z.boolean().optional().describe('Close the repeating menu that this is part of.'),
  run: names.optional().describe('Routines to run.'),
  try: text.optional().describe('A command to carry out, with ids for its nouns.'),
  repeat: z.boolean().optional().describe('Come back to this step’s “choose” after each choice, until one leaves.'),
  refuse: text.optional().describe('Says this, and stops the action.'),
  win: text.optional().describe('Ends the story in victory, with this headline.'),
  lose: text.optional().describe('Ends the story in defeat, with this headline.'),
  end: text.optional().describe('Ends the story, with this headline.'),
});

export interface StepData extends z.output<typeof plainStep> {
  steps?: ResponseData[] | undefined;
  random?: ResponseData[] | undefined;
  ask?: { yes: ResponseData; no: ResponseData } | undefined;
  choose?: Record<string, ResponseData> | undefined;
  afterwards?: ResponseData | undefined;
}
export type ResponseData = string | StepData | (string | StepData)[];

export const response: z.ZodType<ResponseData> = z
  .lazy(() => z.union([text, step, z.array(z.union([text, step]))]))
  .meta({ id: 'response', description: 'Text, a step, or a list of which the first that applies is used.' });

const step: z.ZodType<StepData> = plainStep
  .extend({
    steps: z.array(response).optional().describe('Responses to use one after another.'),
    random: z.array(response).min(1).optional().describe('Responses, of which one is picked.'),
    ask: z
      .strictObject({ yes: response.describe('What happens on YES.'), no: response.describe('What happens on NO.') })
      .optional()
      .describe('Waits for YES or NO.'),
    choose: byName(response).describe(
      'A menu: labels, each with its response. One is offered if its response applies.',
    ),
    afterwards: response.optional().describe('What happens once this step’s “choose” is over.'),
  })
  .meta({ id: 'step' });

export const rules = {
  before: byName(response).describe('Commands, each with what happens before it is tried.'),
  instead: byName(response).describe('Commands, each with what happens in its place.'),
  after: byName(response).describe('Commands, each with what happens once it has succeeded.'),
};

export type ProseData = z.output<typeof prose>;
export type ValueData = z.output<typeof value>;
