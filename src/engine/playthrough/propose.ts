/** Has the player's model choose the offer that comes nearest to what they said. */
import { lineFor } from '../choices.ts';
import { explain } from '../explain.ts';
import type { PlatformResult } from '../game.ts';
import { chooseOffer } from '../language-model/choose-offer.ts';
import { inBrowser } from '../language-model/platform.ts';
import type { Offer } from '../offers/protocol.ts';
import { textsToString } from '../text.ts';
import { type CommandContext, done, failed } from './commands/command.ts';
import { readPassages } from './transcript.ts';

const RECENT_TURNS = 3;
const RECENT_CHARACTERS = 1200;

export async function propose(context: CommandContext, wish: string): Promise<PlatformResult> {
  const { model, offering, cause, signal } = context;
  if (wish === '') return failed('Say what you would like to do, as in /try get that door open.');
  if (!model) {
    const how = inBrowser() ? 'under Narrator in the menu' : 'with --model-url and --model';
    return failed(`/try needs a language model. Connect one ${how}.`);
  }
  const { prompt } = context.view();
  const offers =
    prompt.type === 'choice'
      ? offersOf(prompt.choices)
      : [...(await offering.all('basic')), ...(await offering.all('all'))];
  if (offers.length === 0) return failed('This game offers no commands to choose among here.');
  const notices: string[] = [];
  const told = (message: string): string => [...notices, message].join(' ');
  try {
    const asked = await situation(context, wish);
    const chosen = await chooseOffer(model, asked, likeliestFirst(offers, wish), signal, (notice) =>
      notices.push(notice),
    );
    if (!chosen) return failed(told('No command that would work here matches that. Nothing was done.'));
    // Whether a move is fatal is a spoiler, which only the level `all` has asked for.
    cause({ type: 'propose', offer: { ...chosen, fatal: offering.level === 'all' ? chosen.fatal : undefined } });
    return done(told(`Did you mean “${chosen.command}”? Nothing is done until you enter it.`));
  } catch (error) {
    return failed(explain(error));
  }
}

function offersOf(choices: readonly string[]): Offer[] {
  return choices.map((label, index) => ({
    command: lineFor(index, choices),
    label,
    action: 'choose',
    group: 'answer',
    targets: [],
  }));
}

async function situation({ progress }: CommandContext, wish: string): Promise<string> {
  const texts = (await readPassages(progress, RECENT_TURNS)).flatMap((passage) => passage.texts);
  const recent = textsToString(texts.filter(({ role }) => role === 'story' || role === 'echo'));
  return `The game so far:\n${recent.slice(-RECENT_CHARACTERS)}\n\nThe player wants to: ${wish}`;
}

/** Each command once, by how many of the player's words it has: the end of a long list is never shown to the model. */
function likeliestFirst(offers: readonly Offer[], wish: string): Offer[] {
  const wanted = new Set(wordsOf(wish));
  const shared = ({ label }: Offer): number => wordsOf(label).filter((word) => wanted.has(word)).length;
  return [...new Map(offers.map((offer) => [offer.command, offer])).values()].sort((a, b) => shared(b) - shared(a));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
