/** Earlier versions. Each lists its files by tag, and a content is stored once however many versions have it. */
import { deflateSync, inflateSync } from 'fflate';
import { Problem } from '../../problem.ts';
import type { StampedFile } from '../../storage/game-files.ts';
import { isSame } from '../../storage/seal.ts';
import { stampByContent, Writer } from '../../storage/stamp.ts';
import type { Source } from '../protocol.ts';
import { type Content, HEAD, sourceFrom, type Version } from './protocol.ts';
import { jsonIn, packed, type Records, tagIn, unpacked } from './records.ts';
import { filesInUse } from './source-files.ts';
import { thinned } from './thinning.ts';

interface Listed extends Version {
  /** By path. */
  tags: Record<string, string>;
}

const GONE = 'That version is no longer kept, or is damaged.';

/** Newest first. One that was named on two devices has both names. */
export async function versionsIn(records: Records): Promise<Listed[]> {
  const versions = new Map<string, Listed>();
  for (const { name: id, bytes } of await records.all('versions')) {
    const version = jsonIn<Listed>(bytes);
    if (!version?.tags || !Number.isFinite(version.at)) continue;
    versions.set(id, { ...version, id, name: [versions.get(id)?.name, version.name].filter(Boolean).join(' / ') });
  }
  return [...versions.values()].sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));
}

/** Of the source as it stands, or of `files`. The same source is not kept twice in a row, unless for a second name. */
export async function keepVersion(
  records: Records,
  reason: string,
  name = '',
  files?: Map<string, StampedFile>,
): Promise<void> {
  const kept = files ?? (await filesInUse(records));
  if (kept.size === 0) return;
  const tags = Object.fromEntries([...kept].map(([path, { bytes }]) => [path, tagIn(bytes) as string]));
  const earlier = await versionsIn(records);
  const [newest] = earlier;
  if (newest && isSame(newest.tags, tags)) {
    if (!name || name === newest.name) return;
    if (!newest.name) return nameVersion(records, newest.id, name);
  }
  const at = Math.max(Date.now(), (newest?.at ?? 0) + 1);
  const stamp = new Writer().stampAfter();
  const version: Listed = { id: Object.keys(stamp.by).join(), at, reason, name, tags };
  const staying = thinned([version, ...earlier], at);
  const isThinnedOut = ({ name: id }: StampedFile): boolean =>
    earlier.some((each) => each.id === id && !staying.includes(each));
  await records.merge('versions', [{ name: version.id, bytes: packed(JSON.stringify(version)), stamp }], isThinnedOut);

  const needed = new Set(staying.flatMap((each) => Object.values(each.tags)));
  const held = new Set(await records.stored.labels('contents'));
  for (const tag of held) if (!needed.has(tag)) records.put('contents', tag);
  for (const { bytes } of kept.values()) {
    const tag = tagIn(bytes) as string;
    if (held.has(tag)) continue;
    // A picture is compressed already.
    const level = typeof unpacked(bytes) === 'string' ? 6 : 0;
    records.put('contents', tag, { name: tag, bytes: deflateSync(bytes, { level }), stamp: stampByContent(tag, 0) });
  }
}

export async function nameVersion(records: Records, id: string, name: string): Promise<void> {
  const version = (await versionsIn(records)).find((each) => each.id === id);
  if (!version) throw new Problem(GONE);
  const stamp = new Writer().stampAfter(...(await records.all('versions')).filter((file) => file.name === id));
  await records.merge('versions', [{ name: id, bytes: packed(JSON.stringify({ ...version, name })), stamp }]);
}

export async function readVersion(records: Records, id: string): Promise<{ source: Source; damaged: string[] }> {
  const version = (await versionsIn(records)).find((each) => each.id === id);
  const [contents, damaged] = [new Map<string, Content>(), [] as string[]];
  for (const [path, tag] of Object.entries(version?.tags ?? {})) {
    const content = await contentTagged(records, tag);
    if (content === undefined) damaged.push(path);
    else contents.set(path, content);
  }
  if (!contents.has(HEAD)) throw new Problem(GONE);
  return { source: sourceFrom(contents), damaged };
}

/** Nothing, if it is missing or damaged. */
export async function contentTagged(records: Records, tag: string): Promise<Content | undefined> {
  const file = await records.stored.get('contents', tag);
  try {
    const content = file && unpacked(inflateSync(file.bytes));
    return tagIn(packed(content)) === tag ? content : undefined;
  } catch {
    return undefined;
  }
}
