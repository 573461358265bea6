import { ascii, viewOf } from '../bytes.ts';
import { type Chunk, formType, readChunks } from '../iff.ts';
import { Problem } from '../problem.ts';

export interface Blorb {
  story: Uint8Array;
  title?: string;
}

/** Blorb 1: the resource index is a count, then a usage, a number and a file offset for each resource. */
const INDEX = { firstEntry: 4, entrySize: 12, offsetField: 8 };

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function isBlorb(bytes: Uint8Array): boolean {
  return formType(bytes) === 'IFRS';
}

export function readBlorb(bytes: Uint8Array): Blorb {
  const chunks = readChunks(bytes, 'Blorb file');
  const named = (id: string): Chunk | undefined => [...chunks.values()].find((chunk) => chunk.id === id);
  const index = named('RIdx');
  if (!index) throw new Problem('This Blorb file is corrupt: it has no resource index.');
  const offset = storyOffset(index.data);
  if (offset === undefined) {
    throw new Problem('This Blorb file holds pictures or sounds, but no story. Open the story file that came with it.');
  }
  const story = chunks.get(offset);
  if (!story) throw new Problem('This Blorb file is corrupt: its story is not where its index says.');
  const metadata = named('IFmd');
  return { story: story.data, title: metadata && titleIn(new TextDecoder().decode(metadata.data)) };
}

function storyOffset(index: Uint8Array): number | undefined {
  for (let entry = INDEX.firstEntry; entry + INDEX.entrySize <= index.length; entry += INDEX.entrySize) {
    if (ascii(index, entry, 4) === 'Exec') return viewOf(index).getUint32(entry + INDEX.offsetField);
  }
  return undefined;
}

/** The Treaty of Babel's iFiction record allows no markup in a title, and a worker has no XML parser. */
function titleIn(iFiction: string): string | undefined {
  const title = /<title>([^<]{1,240})<\/title>/.exec(iFiction)?.[1];
  return title?.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-f]{1,5}|\d{1,6}));/gi, unescapeEntity).trim() || undefined;
}

function unescapeEntity(whole: string, name: string | undefined, code: string | undefined): string {
  return name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(`0${code}`));
}
