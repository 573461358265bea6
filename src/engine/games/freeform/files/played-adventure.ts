/** An adventure in progress, from AI Dungeon's backup or its export as plain text. */
import { z } from 'zod';
import { ACTION_TYPES, type Action, type Scenario } from '../scenario.ts';
import { checkValues, MOST_VALUES } from './limits.ts';
import { checked, words } from './reading.ts';
import { STORY_CARDS } from './story-cards.ts';

/** Text, or an object that holds the text. */
const wrappedWords = z.union([
  words,
  z.object({ custom: words, scenario: words, text: words }).transform((it) => it.custom || it.scenario || it.text),
]);

const METADATA = z.object({
  adventure: z.object({ title: words, memory: words, authorsNote: words }).nullish(),
  state: z
    .object({
      instructions: wrappedWords.optional(),
      storySummary: words,
      storyCards: STORY_CARDS.nullish(),
      memories: z.array(wrappedWords).nullish(),
    })
    .nullish(),
});

const PART = z.object({
  partNumber: z.number().nullish(),
  actions: z.array(z.object({ type: z.enum(ACTION_TYPES).catch('story'), text: words })),
});

/** Each part comes with the name of its file, which orders those that have no number. */
export function readBackup(metadata: unknown, parts: readonly [name: string, json: unknown][]): Partial<Scenario> {
  const { adventure, state } = checked(METADATA, metadata, 'metadata.json');
  const story = parts
    .toSorted(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([name, json]) => checked(PART, json, name))
    .sort((a, b) => (a.partNumber ?? 0) - (b.partNumber ?? 0))
    .flatMap((part) => part.actions)
    .filter(({ text }) => text.trim() !== '');
  return {
    title: adventure?.title,
    essentials: adventure?.memory,
    note: adventure?.authorsNote,
    instructions: state?.instructions,
    summary: state?.storySummary || state?.memories?.join('\n'),
    cards: state?.storyCards ?? [],
    story,
  };
}

/** A line that starts with `>` is the player's. Each paragraph between them is an action of the narrator's. */
export function readAdventureText(text: string): Partial<Scenario> {
  const pieces = text.split(/^(>.*)$|\n[^\S\n]*\n/m, MOST_VALUES + 1);
  checkValues(pieces.length, 'This adventure');
  const story = pieces
    .flatMap((piece) => piece?.trim() || [])
    .map((piece, index): Action => {
      if (!piece.startsWith('>')) return { type: index === 0 ? 'start' : 'continue', text: piece };
      return { type: /^> ?\S+ says?,? ["“]/.test(piece) ? 'say' : 'do', text: `\n${piece}\n` };
    });
  return { story };
}
