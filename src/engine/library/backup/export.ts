import type { Progress } from '../../playthrough/progress.ts';
import { Problem } from '../../problem.ts';
import { FILE_USES, STORY_USES } from '../../protocol.ts';
import { type GameFiles, stamped } from '../../storage/game-files.ts';
import { seal } from '../../storage/seal.ts';
import { count } from '../../text.ts';
import type { GameCard } from '../protocol.ts';
import type { BackedUpFile, Entry } from './format.ts';

/** Reads through `progress`, so that what storage has refused is in the backup too. */
export async function* playthroughEntries(id: string, progress: Progress): AsyncGenerator<Entry> {
  const record = { ...progress.record(), model: undefined, holder: undefined };
  yield { type: 'playthrough', id, progress: seal(record), saves: seal(progress.marks.record) };
  for await (const moment of progress.timeline.everyMoment()) yield { type: 'moment', moment: seal(moment) };
}

/** `playedAt` dates any files of format 1. If some are damaged, it throws once it has given the rest. */
export async function* fileEntries({ store }: GameFiles, playedAt: number, story?: string): AsyncGenerator<Entry> {
  const damaged: string[] = [];
  for (const use of story ? STORY_USES : FILE_USES) {
    for (const label of await store.labels(use)) {
      const file = await store.get(use, label);
      if (file)
        yield { type: 'story-file', file: seal<BackedUpFile>({ use, story, ...stamped(use, label, file, playedAt) }) };
      else damaged.push(`“${label}”`);
    }
  }
  if (damaged.length > 0) throw new Problem(`${count(damaged.length, 'damaged file')}, ${damaged.join(', ')}.`);
}

/** For a game that no library has a card for. */
export function plainCard({ origin }: Progress, size: number): GameCard {
  const { gameId: id, kind, title, createdAt: addedAt } = origin;
  return { id, kind, title, addedAt, size, sources: [] };
}
