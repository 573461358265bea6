/** One hook of a scenario's scripts: what it is given, and what is believed of what comes back. */
import { z } from 'zod';
import { Problem } from '../../../problem.ts';
import { count } from '../../../text.ts';
import { HISTORY_LENGTH } from '../context/summary.ts';
import { CARD_USES, type Card, type ScriptName, type Scripts } from '../protocol.ts';
import { cardOf, sameCard } from '../scenario.ts';
import type { Story } from '../story.ts';
import { capitalised } from '../wording.ts';
import type { Failure } from './sandbox.ts';

export type Hook = Exclude<ScriptName, 'library'>;

export const SCRIPT_MILLISECONDS = 5000;
const MOST_LOGS = 200;
/** Of what is shown and stored. An overlong context is trimmed instead. */
const MOST_ADDED = 200_000;
/** It is stored with every move. */
const LONGEST_STATE = 4_000_000;
const LONGEST_ERROR = 300;
/** Play is repeatable, so a script's clock follows the story: a minute an action, from the start of 2025. */
const EPOCH_MS = 1_735_689_600_000;
const MS_PER_ACTION = 60_000;
/** Above the ids of the scenario's own cards. */
const FIRST_SCRIPT_CARD_ID = 1e9;

/** A scenario's scripts, and what they are told that does not change from hook to hook. */
export interface Scripting {
  scripts: Scripts;
  placeholders: { question: string; answer: string }[];
  model?: string;
  milliseconds: number;
}

export interface HookResult {
  /** As it went in, if the script returned none. Null is how older scripts say that they have dealt with an input. */
  text: string | null;
  stop: boolean;
  story: Story;
  /** For the player, from `state.message` and the built-in queue. */
  messages: string[];
}

const anyText = z
  .union([z.string(), z.number(), z.array(z.string())])
  .transform(String)
  .optional()
  .catch(undefined);
const anyFlag = z.boolean().optional().catch(undefined);

const SCRIPT_CARD = z.object({
  id: anyText,
  title: anyText,
  keys: anyText,
  entry: anyText,
  type: anyText,
  description: anyText,
  use: z.enum(CARD_USES).optional().catch(undefined),
  alsoKeys: anyText,
  caseSensitive: anyFlag,
  useForCharacterCreation: anyFlag,
});

const NOTICE = z.union([
  z.string(),
  z.number().transform(String),
  z.object({ text: z.string() }).transform(({ text }) => text),
]);

const COLLECTED = z.object({
  text: z.string().nullish(),
  stop: z.boolean(),
  messages: z.array(z.string()),
  notice: z
    .union([NOTICE, z.array(NOTICE)])
    .optional()
    .catch(undefined),
  state: z.string().startsWith('{'),
  cards: z.string().startsWith('[').optional(),
  commands: z.array(z.object({ name: z.string(), parameter: z.string(), summary: z.string() })),
  random: z.number(),
  logs: z.array(z.string()),
});

/** With no `scripting`, the text passes through and QuickJS is never loaded. */
export async function runHook(
  scripting: Scripting | undefined,
  hook: Hook,
  text: string,
  story: Story,
  contextInfo?: { maxChars: number; memoryLength: number },
): Promise<HookResult> {
  if (!scripting) return { text, stop: false, story, messages: [] };
  const { scripts, placeholders, model, milliseconds } = scripting;
  const { actions, actionCount, scripted } = story;
  const given = {
    hook,
    text,
    placeholders,
    history: actions.slice(-HISTORY_LENGTH),
    info: { actionCount, characterNames: [], characters: [''], storyModel: { name: model ?? '' }, ...contextInfo },
    random: scripted.random,
    now: EPOCH_MS + actionCount * MS_PER_ACTION,
    firstCardId: firstCardId(story, text),
  };
  const { runInSandbox, MEGABYTES } = await import('./sandbox.ts');
  const outcome = await runInSandbox({
    library: scripts.library,
    script: scripts[hook],
    json: [JSON.stringify(given), scripted.state, JSON.stringify(scripted.cards)],
    milliseconds,
  });
  if (typeof outcome !== 'string') throw problemWith(outcome, hook, `${milliseconds / 1000} s`, `${MEGABYTES} MB`);

  const collected = COLLECTED.safeParse(JSON.parse(outcome)).data;
  if (!collected) throw scriptProblem(hook, 'must leave state an object, and storyCards a list');
  const { state, random, commands, notice = [] } = collected;
  const messages = [...[notice].flat(), ...collected.messages].filter((message) => message.trim() !== '');
  const added = messages.join('').length + (hook === 'context' ? 0 : (collected.text?.length ?? 0) - text.length);
  if (state.length > LONGEST_STATE) throw scriptProblem(hook, `put over ${count(LONGEST_STATE, 'character')} in state`);
  if (added > MOST_ADDED) throw scriptProblem(hook, `wrote more than ${count(MOST_ADDED, 'character')}`);
  const cards = collected.cards
    ? deckFrom(JSON.parse(collected.cards), scripted.cards, given.firstCardId)
    : scripted.cards;
  const logs = [...story.logs, ...collected.logs.map((line) => `${capitalised(hook)}: ${line}`)].slice(-MOST_LOGS);
  return {
    text: collected.text === undefined ? text : collected.text,
    stop: collected.stop,
    story: { ...story, scripted: { ...scripted, state, cards, random, commands }, logs },
    messages,
  };
}

export function scriptProblem(script: ScriptName, complaint: string): Problem {
  return new Problem(`The ${capitalised(script)} script ${complaint}. To play without scripts, type /scripts off.`);
}

function problemWith({ cause, message, inLibrary, line }: Failure, hook: Hook, time: string, memory: string): Problem {
  // QuickJS keeps the places of calls and operators, and a loop may have none.
  const at = cause === 'time' ? 'at or after' : 'at';
  const where = `${line ? ` ${at} line ${line}` : ''}${inLibrary ? `, running for ${capitalised(hook)}` : ''}`;
  const complaints = {
    time: `took too long (over ${time}) and was stopped${where}`,
    memory: `ran out of memory (${memory})${where}`,
    error: `failed${where}: ${message.replace(/\s+/g, ' ').slice(0, LONGEST_ERROR).replace(/\.$/, '')}`,
  };
  return scriptProblem(inLibrary ? 'library' : hook, complaints[cause]);
}

/**
 * The player's edits find a card by its id on every branch of the timeline, so cards that scripts add on different
 * branches must not share one. A hash of how the story stands sees to that, and draws nothing from the dice.
 */
function firstCardId({ actions, actionCount, scripted }: Story, text: string): number {
  let hash = actionCount;
  for (const character of `${scripted.cards.length}${actions.at(-1)?.text}${text}`) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  }
  return FIRST_SCRIPT_CARD_ID + hash * 1000;
}

/** Each card gets an id of its own, and one that has not changed stays the same object, which stores as a number. */
function deckFrom(raw: unknown[], before: readonly Card[], spareId: number): Card[] {
  const known = new Map(before.map((card) => [card.id, card]));
  const taken = new Set(['']);
  let spare = spareId;
  return raw.flatMap((each) => {
    const fields = SCRIPT_CARD.safeParse(each).data;
    if (!fields) return [];
    const card = cardOf(fields);
    while (taken.has(card.id)) card.id = String(--spare);
    taken.add(card.id);
    const old = known.get(card.id);
    return old && sameCard(old, card) ? old : card;
  });
}
