/** Takes edits into a story's stamped files, each step once, whoever else has written meanwhile. */
import { explain } from '../../explain.ts';
import type { Library } from '../../library/library.ts';
import type { StampedFile } from '../../storage/game-files.ts';
import { type Stamp, stampByContent, timeOf, type Writer } from '../../storage/stamp.ts';
import { cardIn, rewriteCard, writtenTime } from './card.ts';
import { cutBetween, mergeText } from './merge-text.ts';
import {
  afterStep,
  type Clash,
  type Content,
  type Edit,
  HEAD,
  type Saving,
  type Settlement,
  type Standing,
  type Step,
} from './protocol.ts';
import { jsonIn, packed, type Records, tagIn, unpacked, withRecords } from './records.ts';
import { clashesIn, filesInUse, sourceIn } from './source-files.ts';
import { keepVersion, versionsIn } from './versions.ts';

/** By an edit's id: how many of its steps have been taken, and the tag of what its writer then had. Latest last. */
type Receipts = [id: string, steps: number, tag: string | null][];

/** Beside those of edits that are waiting, for one that another tab is handing in at this moment. */
const SPARE_RECEIPTS = 30;
const MINUTE = 60_000;
const VERSION_EVERY = 10 * MINUTE;
/** In characters: about a paragraph. */
const LARGE_CUT = 300;

/** If storage refuses, the answer is still the story with the edits in it, and says why they are not stored. */
export async function save(
  library: Library,
  writer: Writer,
  id: string,
  saving: Saving,
): Promise<Standing | undefined> {
  const work = async (records: Records): Promise<Standing | undefined> => {
    const isThere = (await filesInUse(records)).size > 0;
    if (!isThere && !saving.edits.some(({ path, tag }) => path === HEAD && !tag)) return undefined;
    await takeEdits(records, writer, saving);
    return standingOf(records, saving.known);
  };
  // Any write is news to other tabs, which would then look in their turn.
  if (saving.edits.length === 0) return withRecords(library, id, 'read', work);
  return withRecords(library, id, 'write', work).catch(async (error: unknown) => {
    const standing = await withRecords(library, id, 'read', work);
    return standing && { ...standing, unsaved: explain(error) };
  });
}

export async function takeEdits(
  records: Records,
  writer: Writer,
  { edits, waiting }: Omit<Saving, 'known'>,
): Promise<void> {
  if (edits.length === 0) return;
  const before = await filesInUse(records);
  const stored = jsonIn<Receipts>((await records.stored.get('receipts', HEAD))?.bytes);
  let receipts = Array.isArray(stored) ? stored.filter(Array.isArray) : [];
  for (const edit of edits) {
    const receipt = await takeEdit(records, writer, edit, receipts.find(([id]) => id === edit.id) as Receipts[number]);
    if (receipt) receipts = [...receipts.filter(([id]) => id !== edit.id), receipt];
  }
  const hasChanged = records.change.files.length > 0;
  const needed = receipts.filter(([id], index) => waiting.includes(id) || index >= receipts.length - SPARE_RECEIPTS);
  records.put('receipts', HEAD, { name: HEAD, bytes: packed(JSON.stringify(needed)), stamp: stampByContent(HEAD, 0) });
  if (!hasChanged) return;

  const after = await filesInUse(records);
  const reason = await reasonToKeep(records, before, after);
  if (reason) await keepVersion(records, reason, '', before);
  // What is written is never left in the bin, to be purged with it.
  if (records.card.deletedAt || !records.card.kind || Date.now() - writtenTime(records.card) > MINUTE / 2)
    rewriteCard(records, { kind: (await sourceIn(records)).kind, deletedAt: undefined }, Date.now());
}

async function takeEdit(
  records: Records,
  writer: Writer,
  edit: Edit,
  receipt?: Receipts[number],
): Promise<Receipts[number] | undefined> {
  const { id, path, steps, stored = 0 } = edit;
  const taken = Math.max(receipt?.[1] ?? 0, stored);
  if (taken >= steps.length) return undefined;
  const writes = (await records.all('source')).filter(({ name }) => name === path);
  const inUse = writes.find(({ bytes }) => tagIn(bytes));

  const hasBase = edit.base !== undefined || edit.tag === undefined;
  const built = hasBase ? steps.slice(0, taken).reduce(afterStep, edit.base) : undefined;
  const baseTag = hasBase ? tagIn(packed(built)) : receipt ? receipt[2] : edit.tag;
  // A writer whose text has become the other side of a clash carries on with its own.
  const unchanged = writes.find(({ bytes }) => baseTag && tagIn(bytes) === baseTag);
  const over = unchanged ?? inUse;
  const theirs = over && unpacked(over.bytes);
  const isPlaced = hasBase || !!unchanged || !baseTag;
  const base = unchanged ? theirs : built;
  const rest = steps.slice(taken);
  const ours = isPlaced ? rest.reduce(afterStep, base) : rest.map(withoutCut).reduce(afterStep, theirs);

  const merged = unchanged || path === HEAD ? { content: ours } : isPlaced ? mergeOf(base, ours, theirs) : undefined;
  const bytes = packed(merged ? merged.content : ours);
  if (tagIn(bytes) !== (over && tagIn(over.bytes))) {
    const replaced = writes.filter((write) => path === HEAD || !tagIn(write.bytes) || (merged && write === over));
    await records.merge('source', [{ name: path, bytes, stamp: latestStamp(writer, replaced, writes) }]);
  }
  return [id, steps.length, (isPlaced ? tagIn(merged?.content === ours ? bytes : packed(ours)) : tagIn(bytes)) ?? null];
}

/** Where the text that a step was made on is lost, what it added is put at about its place, and nothing is cut. */
function withoutCut(step: Step): Step {
  return Array.isArray(step) ? [step[0], step[0], step[2]] : step;
}

/** Nothing, if they clash. */
function mergeOf(base?: Content, ours?: Content, theirs?: Content): { content?: Content } | undefined {
  if (ours === base || ours === undefined) return { content: theirs };
  if (theirs === undefined) return { content: ours };
  if (typeof base !== 'string' || typeof ours !== 'string' || typeof theirs !== 'string') return undefined;
  const content = mergeText(base, ours, theirs);
  return content === undefined ? undefined : { content };
}

/** Later than its rivals, whatever their clocks said, so that what has just been written is what is in use. */
function latestStamp(writer: Writer, replaced: StampedFile[], rivals: StampedFile[]): Stamp {
  const stamp = writer.stampAfter(...replaced);
  const time = Math.max(timeOf({ stamp }), ...rivals.map((rival) => timeOf(rival) + 1));
  return { ...stamp, by: Object.fromEntries(Object.keys(stamp.by).map((run) => [run, time])) };
}

async function reasonToKeep(
  records: Records,
  before: Map<string, StampedFile>,
  after: Map<string, StampedFile>,
): Promise<string | undefined> {
  const tags = new Set([...after.values()].map(({ bytes }) => tagIn(bytes)));
  for (const [path, { bytes }] of before) {
    if (path === HEAD || tags.has(tagIn(bytes))) continue;
    const [was, now] = [unpacked(bytes), unpacked(after.get(path)?.bytes ?? new Uint8Array())];
    if (now === undefined) return `Before ${path} was deleted`;
    if (typeof was !== 'string' || typeof now !== 'string') return `Before ${path} was replaced`;
    if (cutBetween(was, now) >= LARGE_CUT) return `Before a large change to ${path}`;
  }
  const [newest] = await versionsIn(records);
  if (newest && Math.abs(Date.now() - newest.at) < VERSION_EVERY) return undefined;
  return Date.now() - writtenTime(records.card) < VERSION_EVERY ? 'While writing' : 'Where you left off';
}

async function standingOf(records: Records, known: Saving['known']): Promise<Standing> {
  const files = [...(await filesInUse(records))].map(([path, { bytes }]) => {
    const tag = tagIn(bytes) as string;
    return [path, known[path] === tag ? { tag } : { tag, content: unpacked(bytes) }];
  });
  const { title, deletedAt } = cardIn(records);
  return { title, files: Object.fromEntries(files), clashes: await clashesIn(records), isInBin: !!deletedAt };
}

/** Both sides are kept among the versions first. If another tab has settled it already, nothing happens. */
export async function settle(
  records: Records,
  writer: Writer,
  { path, tag }: Pick<Clash, 'path' | 'tag'>,
  how: Settlement,
): Promise<void> {
  const files = await filesInUse(records);
  const writes = (await records.all('source')).filter(({ name }) => name === path);
  const [mine, theirs] = [files.get(path), writes.find(({ bytes }) => tagIn(bytes) === tag)];
  if (!mine || !theirs || mine === theirs) return;
  await keepVersion(records, `The other side of a clash in ${path}`, '', new Map(files).set(path, theirs));
  await keepVersion(records, `Before a clash in ${path} was settled`);
  const bytes = typeof how === 'string' ? { mine, theirs }[how].bytes : packed(how.text);
  await records.merge('source', [{ name: path, bytes, stamp: latestStamp(writer, [mine, theirs], writes) }]);
}
