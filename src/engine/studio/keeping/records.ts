/** A story's records, read and changed as one. docs/stored-formats.md describes them, and is a promise to authors. */
import { sha256 } from '@noble/hashes/sha2.js';
import { ascii, concatBytes } from '../../bytes.ts';
import { hexOf } from '../../library/digest.ts';
import type { Library, StoredStory, StoryChange } from '../../library/library.ts';
import type { GameCard } from '../../library/protocol.ts';
import { CARD, soundFields } from '../../library/rows.ts';
import type { StoryUse } from '../../protocol.ts';
import { type StampedFile, stamped } from '../../storage/game-files.ts';
import { isSame } from '../../storage/seal.ts';
import { byLabel, survivors } from '../../storage/stamp.ts';
import type { Content } from './protocol.ts';

const TAG_LENGTH = 33;
const [TEXT, BYTES] = ['t', 'b'];
/** A byte-order mark that is part of the text stays part of it. */
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Its tag, and then itself. The tag says whether it is text, and has half of its SHA-256. A deletion is empty. */
export function packed(content: Content | undefined): Uint8Array {
  if (content === undefined) return new Uint8Array();
  const bytes = bytesOf(content);
  const tag = (typeof content === 'string' ? TEXT : BYTES) + hexOf(sha256(bytes)).slice(0, TAG_LENGTH - 1);
  return concatBytes([bytesOf(tag), bytes]);
}

export function unpacked(bytes: Uint8Array): Content | undefined {
  const tag = tagIn(bytes);
  return tag && (tag.startsWith(BYTES) ? bytes.slice(TAG_LENGTH) : decoder.decode(bytes.subarray(TAG_LENGTH)));
}

export function tagIn(bytes: Uint8Array): string | undefined {
  return bytes.length < TAG_LENGTH ? undefined : ascii(bytes, 0, TAG_LENGTH);
}

export function bytesOf(content: Content): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

/** Nothing for a record that is damaged. */
export function jsonIn<Value>(bytes: Uint8Array | undefined): Value | undefined {
  try {
    return bytes && JSON.parse(unpacked(bytes) as string);
  } catch {
    return undefined;
  }
}

/** Work on these may wait for nothing but them, or the browser would end the transaction. */
export class Records {
  readonly id: string;
  readonly stored: StoredStory;
  readonly change: StoryChange = { files: [] };
  readonly #read = new Map<StoryUse, Map<string, StampedFile>>();

  constructor(id: string, stored: StoredStory) {
    this.id = id;
    this.stored = stored;
  }

  get card(): Partial<GameCard> {
    return soundFields(CARD, this.change.card ?? this.stored.card);
  }

  /** Latest first. */
  async all(use: StoryUse): Promise<StampedFile[]> {
    if (!this.#read.has(use)) {
      const byStoredLabel = new Map<string, StampedFile>();
      for (const label of await this.stored.labels(use)) {
        const file = await this.stored.get(use, label);
        if (file) byStoredLabel.set(label, stamped(use, label, file));
      }
      this.#read.set(use, byStoredLabel);
    }
    return [...byLabel([...(this.#read.get(use)?.values() ?? [])]).values()];
  }

  /** Merges these writes with those that are there, by their stamps. `without` picks any that are to go for good. */
  async merge(use: StoryUse, writes: StampedFile[], without = (_: StampedFile): boolean => false): Promise<void> {
    const all = [...(await this.all(use)), ...writes].filter((file) => !without(file));
    const before = this.#read.get(use) as Map<string, StampedFile>;
    const after = byLabel(survivors(all, ({ name, bytes }) => `${tagIn(bytes)} ${name}`));
    const brief = (file?: StampedFile): unknown => file && [file.name, file.stamp, tagIn(file.bytes)];
    for (const [label, file] of after) if (!isSame(brief(file), brief(before.get(label)))) this.put(use, label, file);
    for (const label of before.keys()) if (!after.has(label)) this.put(use, label);
    this.#read.set(use, after);
  }

  put(use: StoryUse, label: string, file?: StampedFile): void {
    this.change.files.push([use, label, file]);
  }
}

/** In a `read`, whatever the work changes is thrown away. */
export async function withRecords<Result>(
  library: Library,
  id: string,
  mode: 'read' | 'write',
  work: (records: Records) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;
  await library.withStory(id, mode, async (stored) => {
    const records = new Records(id, stored);
    result = await work(records);
    return records.change;
  });
  return result as Result;
}
