import { ascii, viewOf } from '../bytes.ts';
import type { Extras, Resource } from '../game.ts';
import type { Bibliography } from '../library/protocol.ts';
import { Problem } from '../problem.ts';
import { type Chunk, formType, MOST_CHUNKS, readChunks } from './iff.ts';

export interface Blorb extends Extras {
  story: Uint8Array;
  about: Partial<Bibliography>;
}

interface Listed {
  usage: string;
  number: number;
  offset: number;
}

/** The resource index is a count, then a usage, a number and a file offset for each resource. */
export const INDEX = { firstEntry: 4, entrySize: 12, number: 4, offset: 8 };
const STORY_NUMBER = 0;
const LONGEST_FIELD = 2400;

const PICTURE_TYPES: Record<string, string> = { 'PNG ': 'image/png', JPEG: 'image/jpeg' };
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export function isBlorb(bytes: Uint8Array): boolean {
  return formType(bytes) === 'IFRS';
}

export function readBlorb(bytes: Uint8Array): Blorb {
  const chunks = readChunks(bytes, 'Blorb file');
  const named = (id: string): Uint8Array | undefined => [...chunks.values()].find((chunk) => chunk.id === id)?.data;
  const index = named('RIdx');
  if (!index) throw new Problem('This Blorb file is corrupt: it has no resource index.');
  // Each resource has a chunk, so an index that is longer than this has nothing more to list.
  const listed = readIndex(index.subarray(0, INDEX.firstEntry + MOST_CHUNKS * INDEX.entrySize));
  const find = (usage: string, number: number): Listed | undefined =>
    listed.find((entry) => entry.usage === usage && entry.number === number);
  const executable = find('Exec', STORY_NUMBER);
  if (!executable) {
    throw new Problem('This Blorb file holds pictures or sounds, but no story. Open the story file that came with it.');
  }
  const story = chunks.get(executable.offset);
  if (!story) throw new Problem('This Blorb file is corrupt: its story is not where its index says.');

  const descriptions = readDescriptions(named('RDes') ?? new Uint8Array());
  const resources = listed.flatMap(({ usage, number, offset }): Resource[] => {
    const chunk = chunks.get(offset);
    const description = descriptions.get(usage + number);
    return chunk ? [{ usage, number, format: chunk.id, bytes: chunk.data, description }] : [];
  });
  const frontispiece = named('Fspc');
  const coverAt = frontispiece?.length === 4 ? find('Pict', viewOf(frontispiece).getUint32(0))?.offset : undefined;
  // The cover and each feelie have a description of their own.
  const iFiction = new TextDecoder().decode(named('IFmd')).replace(/<(cover|resources)>.*?<\/\1>/gs, '');
  const about = {
    title: field(iFiction, 'title'),
    author: field(iFiction, 'author'),
    blurb: field(iFiction, 'description') ?? field(iFiction, 'headline'),
    ifid: field(iFiction, 'ifid'),
    cover: pictureOf(chunks.get(coverAt ?? -1)),
  };
  return { story: story.data, about, resources, chunk: named };
}

export function readIndex(index: Uint8Array): Listed[] {
  const view = viewOf(index);
  const listed: Listed[] = [];
  for (let entry = INDEX.firstEntry; entry + INDEX.entrySize <= index.length; entry += INDEX.entrySize) {
    const [number, offset] = [view.getUint32(entry + INDEX.number), view.getUint32(entry + INDEX.offset)];
    listed.push({ usage: ascii(index, entry, INDEX.number), number, offset });
  }
  return listed;
}

/** By usage and number. An entry is laid out as the index's is, with a length in place of the offset, then its text. */
function readDescriptions(chunk: Uint8Array): Map<string, string> {
  const view = viewOf(chunk);
  const descriptions = new Map<string, string>();
  for (let entry = INDEX.firstEntry, count = 0; entry + INDEX.entrySize <= chunk.length && count++ < MOST_CHUNKS; ) {
    const key = ascii(chunk, entry, INDEX.number) + view.getUint32(entry + INDEX.number);
    const start = entry + INDEX.entrySize;
    entry = start + view.getUint32(entry + INDEX.offset);
    descriptions.set(key, new TextDecoder().decode(chunk.subarray(start, entry)));
  }
  return descriptions;
}

function pictureOf(chunk: Chunk | undefined): Bibliography['cover'] {
  const type = chunk && PICTURE_TYPES[chunk.id];
  return type ? { type, bytes: new Uint8Array(chunk.data) } : undefined;
}

/** The Treaty of Babel's iFiction record allows no markup in these fields but `<br/>`, and a worker has no XML parser. */
function field(iFiction: string, name: string): string | undefined {
  const start = iFiction.indexOf(`<${name}>`);
  if (start < 0) return undefined;
  const [content = ''] = iFiction.slice(start + name.length + 2, start + LONGEST_FIELD).split(`</${name}>`);
  const text = content.replace(/\s+/g, ' ').replace(/ ?<br ?\/> ?/g, '\n');
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-f]{1,5}|\d{1,6}));/gi, unescapeEntity).trim() || undefined;
}

function unescapeEntity(whole: string, name: string | undefined, code: string | undefined): string {
  return name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(`0${code}`));
}
