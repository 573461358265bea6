/** One round between a story and its folder: first the folder's changes come in, and then the story's go out. */
import { type Content, type Edit, isSameContent } from '../../../engine/studio/keeping/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import { Explained } from '../../explained.ts';
import { filesIn, readAt, removeAt, writeAt } from './disk.ts';
import type { Link } from './links.ts';

/** Some disks date a file only to two seconds, within which it may change again and keep its date. */
const COARSEST_CLOCK_MS = 2500;

export interface Sides {
  /** Stores the story with these edits merged in, and gives it as it then stands, unless more has been typed since. */
  store(edits: Edit[]): Promise<Source | undefined>;
  contentOf(bytes: Uint8Array): Promise<Content>;
  note(link: Link): Promise<void>;
  /** By path, the date and size that a file had when it was last found to be as agreed. It saves reading it again. */
  seen: Map<string, string>;
}

export async function exchange(link: Link, main: string, sides: Sides): Promise<void> {
  const edits = await changesOnDisk(link, main, sides);
  const source = await sides.store(edits);
  for (const { path, steps } of edits) agree(link, path, (steps[0] as { whole?: Content }).whole);
  if (edits.length > 0) await sides.note(link);
  if (!source) return;

  const files = new Map(Object.entries(source.files));
  // Deletions first: on most disks, a file that is renamed only in its capitals is the same file.
  for (const path of new Set([...[...link.agreed.keys()].filter((each) => !files.has(each)), ...files.keys()])) {
    if (!isSameContent(files.get(path), link.agreed.get(path)?.content))
      await writeOut(link, path, files.get(path), sides);
  }
}

async function changesOnDisk(link: Link, main: string, { contentOf, note, seen }: Sides): Promise<Edit[]> {
  const files = await filesIn(link.folder, [...link.agreed.keys()]);
  // The folder has been moved or emptied, or an editor is in the middle of saving. None of those deletes the story.
  if (link.agreed.get(main)?.content !== undefined && !files.has(main))
    throw new Explained(`“${main}” is no longer in it.`);
  const edits: Edit[] = [];
  for (const path of new Set([...files.keys(), ...link.agreed.keys()])) {
    const [file, { content: base, next } = {}] = [files.get(path), link.agreed.get(path)];
    const mark = `${file?.lastModified} ${file?.size}`;
    if (file && seen.get(path) === mark) continue;
    const whole = file && (await contentOf(new Uint8Array(await file.arrayBuffer())));
    // A file is made empty before it is first written.
    const isUnwritten = next !== undefined && base === undefined && whole === '';
    const isSettled = !!file && Math.abs(Date.now() - file.lastModified) > COARSEST_CLOCK_MS;
    // Many editors empty a file as they begin to save it.
    const isBeingSaved = whole === '' && !!base && !isSettled;
    if (next !== undefined && isSameContent(whole, next)) {
      agree(link, path, next);
      await note(link);
    } else if (!isSameContent(whole, base) && !isUnwritten && !isBeingSaved) {
      edits.push({ id: crypto.randomUUID(), path, base, steps: [{ whole }] });
    } else if (isSettled) seen.set(path, mark);
  }
  return edits;
}

/** A file that has changed since it was read is left alone, and comes in at the next round. */
async function writeOut(
  link: Link,
  path: string,
  content: Content | undefined,
  { contentOf, note, seen }: Sides,
): Promise<void> {
  const agreed = link.agreed.get(path)?.content;
  const before = await readAt(link.folder, path);
  const found = before && (await contentOf(before));
  if (!isSameContent(found, agreed) && !(agreed === undefined && found === '')) return;
  seen.delete(path);
  if (content === undefined) await removeAt(link.folder, path);
  else {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(withLineEndsOf(before, content)) : content;
    link.agreed.set(path, { content: agreed, next: await contentOf(bytes) });
    await note(link);
    const isAsItWas = async (): Promise<boolean> =>
      isSameContent(await readAt(link.folder, path), before ?? new Uint8Array());
    if (!(await writeAt(link.folder, path, bytes, isAsItWas))) return;
  }
  agree(link, path, content);
  await note(link);
}

function agree({ agreed }: Link, path: string, content: Content | undefined): void {
  if (content === undefined) agreed.delete(path);
  else agreed.set(path, { content });
}

function withLineEndsOf(former: Uint8Array | undefined, text: string): string {
  return former?.includes(0x0d) ? text.replace(/\r?\n/g, '\r\n') : text;
}
