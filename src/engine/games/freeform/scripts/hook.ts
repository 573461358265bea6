/** One hook of a scenario's scripts: what it is given, and the limits on what it gives back. */
import { Problem } from '../../../problem.ts';
import { HISTORY_LENGTH } from '../context/summary.ts';
import type { ScriptName, Scripts } from '../protocol.ts';
import type { Story } from '../story.ts';
import { capitalised } from '../wording.ts';
import { collectedIn, deckFrom } from './collected.ts';
import type { Failure } from './sandbox.ts';

export type Hook = Exclude<ScriptName, 'library'>;

export const SCRIPT_MILLISECONDS = 5000;
const MOST_LOGS = 200;
/** Of what is shown and stored. An overlong context is trimmed instead. */
const MOST_ADDED = 200_000;
const MOST_MESSAGES = 1000;
/** In `state`, and added to the cards by one hook. Both are stored with every move. */
const MOST_KEPT = 4_000_000;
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
  const cardsJson = JSON.stringify(scripted.cards);
  const { runInSandbox, MEGABYTES } = await import('./sandbox.ts');
  const outcome = await runInSandbox({
    library: scripts.library,
    script: scripts[hook],
    json: [JSON.stringify(given), scripted.state, cardsJson],
    milliseconds,
  });
  if (typeof outcome !== 'string') throw problemWith(outcome, hook, `${milliseconds / 1000} s`, `${MEGABYTES} MB`);

  const collected = collectedIn(outcome);
  if (!collected) throw scriptProblem(hook, 'must leave state an object, and storyCards a list');
  const { state, random, commands, notice = [] } = collected;
  const messages = [...[notice].flat(), ...collected.messages].filter((message) => message.trim() !== '');
  const cards = collected.cards ? deckFrom(collected.cards, scripted.cards, given.firstCardId) : scripted.cards;
  const lengthened = hook === 'context' ? 0 : (collected.text?.length ?? 0) - text.length;
  const limit = (amount: number, most: number, complaint: (most: string) => string): void => {
    if (amount > most) throw scriptProblem(hook, complaint(most.toLocaleString('en')));
  };
  limit(state.length, MOST_KEPT, (most) => `put over ${most} characters in state`);
  limit(messages.join('').length + lengthened, MOST_ADDED, (most) => `wrote more than ${most} characters`);
  limit(messages.length, MOST_MESSAGES, (most) => `wrote more than ${most} messages`);
  limit(JSON.stringify(commands).length, MOST_ADDED, (most) => `registered over ${most} characters of commands`);
  const dealt = collected.cards ? JSON.stringify(cards).length - cardsJson.length : 0;
  limit(dealt, MOST_KEPT, (most) => `added over ${most} characters to the story cards`);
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
    stack: `went too deep (stack overflow)${where}`,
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
