import { decodeText } from '../../formats/text-file.ts';
import { Problem } from '../../problem.ts';
import type { FileStore } from '../../storage/game-files.ts';
import { isWalkthrough, paperFormOf } from '../entries/names.ts';
import type { Library } from '../library.ts';
import { isSameWork } from '../protocol.ts';
import { readShelf } from '../shelf.ts';
import type { Paper, PaperQuestions, UnplayableEntry } from './protocol.ts';
import { readValues, writeValue } from './values.ts';

/** `openGame` is the id of the game that is being played. */
export function paperAnswers(library: Library, openGame: string | undefined): PaperQuestions {
  const storeOf = (gameId: string): FileStore => library.filesOf(gameId).store;
  return {
    list: async (gameIds) => {
      const papers = new Map<string, Paper>();
      for (const gameId of gameIds ?? (await versionsOf(library, openGame))) {
        for (const label of await storeOf(gameId).labels('papers'))
          if (!papers.has(label)) papers.set(label, paperOf(gameId, label));
      }
      return [...papers.values()].sort(
        (a, b) => rankOf(a) - rankOf(b) || a.name.localeCompare(b.name, 'en', { numeric: true }),
      );
    },
    read: async ({ gameId, label }) => {
      const { bytes } = (await storeOf(gameId).get('papers', label)) ?? {};
      if (!bytes)
        throw new Problem('This file is damaged, or has been deleted. Add its folder again to bring it back.');
      const { form } = paperOf(gameId, label);
      const counts = await readValues(storeOf(gameId), 'uncovered', (name) => name === label);
      const uncovered = Math.max(0, ...counts.filter(Number.isSafeInteger).map(Number));
      return { bytes, uncovered, text: form === 'text' || form === 'page' ? decodeText(bytes) : undefined };
    },
    uncover: async ({ gameId, label }, lines) => {
      // Its game may have been deleted for good in another tab.
      if ((await storeOf(gameId).labels('papers')).includes(label))
        await writeValue(storeOf(gameId), 'uncovered', label, lines);
    },
    unplayable: async (gameIds, folders) => {
      const lists = gameIds.map((id) =>
        readValues(storeOf(id), 'unplayable', (name) => folders?.includes(name) ?? true),
      );
      const entries = (await Promise.all(lists)).flat(2).filter(isUnplayableEntry);
      const distinct = new Map(entries.map(({ name, reason }) => [`${name}\n${reason}`, { name, reason }]));
      return [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name));
    },
  };
}

function paperOf(gameId: string, label: string): Paper {
  const name = label.replace(/ \(\d+\)$/, '');
  return { gameId, label, name, form: paperFormOf(name) ?? 'other', isWalkthrough: isWalkthrough(name) };
}

function rankOf({ isWalkthrough, form }: Paper): number {
  return isWalkthrough ? 0 : form === 'picture' ? 2 : 1;
}

/** The game itself comes first. */
async function versionsOf(library: Library, gameId: string | undefined): Promise<string[]> {
  const { games } = await readShelf(library);
  const card = games.find(({ id }) => id === gameId);
  const others = games.filter((other) => card && other !== card && !other.deletedAt && isSameWork(card, other));
  return card ? [card, ...others].map(({ id }) => id) : [];
}

function isUnplayableEntry(value: unknown): value is UnplayableEntry {
  const { name, reason } = (value ?? {}) as Partial<UnplayableEntry>;
  return typeof name === 'string' && typeof reason === 'string';
}
