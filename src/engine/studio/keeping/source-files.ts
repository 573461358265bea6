/** Which of a story's stamped writes are its source. A file has several if they clash, and a deletion is a write too. */
import { KINDS, likelyKindOf } from '../../kinds.ts';
import { Problem } from '../../problem.ts';
import type { StampedFile } from '../../storage/game-files.ts';
import { stampByContent, timeOf } from '../../storage/stamp.ts';
import type { Source } from '../protocol.ts';
import { type Clash, type Content, HEAD, sourceFrom } from './protocol.ts';
import { jsonIn, packed, type Records, tagIn, unpacked } from './records.ts';

export const NO_SUCH_STORY = 'That story is not in this browser’s library.';

/** By path, the latest write that is no deletion: writing outweighs a deletion that did not know of it. */
export async function filesInUse(records: Records): Promise<Map<string, StampedFile>> {
  const all = (await records.all('source')).filter(({ bytes }) => tagIn(bytes));
  const files = new Map(all.toReversed().map((file) => [file.name, file]));
  files.delete(HEAD);
  const heads = all.filter(({ name, bytes }) => name === HEAD && jsonIn<Source>(bytes)?.kind);
  const head =
    heads.find(({ bytes }) => files.has(jsonIn<Source>(bytes)?.main ?? '')) ?? guessHead(records, files) ?? heads[0];
  if (head) files.set(HEAD, head);
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** For a head that is damaged, or whose main file is gone. */
function guessHead({ card }: Records, files: Map<string, StampedFile>): StampedFile | undefined {
  const paths = [...files.keys()].sort((a, b) => a.split('/').length - b.split('/').length || (a < b ? -1 : 1));
  const main = paths.find((path) => likelyKindOf(path)?.authoring) ?? paths[0];
  if (main === undefined) return undefined;
  const kind = card.kind || (likelyKindOf(main) ?? KINDS.find(({ authoring }) => authoring))?.id;
  return { name: HEAD, bytes: packed(JSON.stringify({ kind, main })), stamp: stampByContent(main, 0) };
}

export async function sourceIn(records: Records): Promise<Source> {
  const files = await filesInUse(records);
  if (files.size === 0) throw new Problem(NO_SUCH_STORY);
  return sourceFrom(new Map([...files].map(([path, { bytes }]) => [path, unpacked(bytes) as Content])));
}

export async function clashesIn(records: Records): Promise<Clash[]> {
  const used = await filesInUse(records);
  return (await records.all('source')).flatMap((file): Clash | [] => {
    const { name: path, bytes } = file;
    const tag = tagIn(bytes);
    if (!tag || path === HEAD || used.get(path) === file) return [];
    return { path, tag, at: timeOf(file), content: unpacked(bytes) as Content };
  });
}
