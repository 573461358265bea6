/** Small JSON values among a game's files. A merge keeps each write that clashes, and the next write replaces them all. */
import { jsonOrNothing } from '../../formats/json.ts';
import type { FileUse } from '../../protocol.ts';
import { type FileStore, type StampedFile, stamped } from '../../storage/game-files.ts';
import { Writer } from '../../storage/stamp.ts';

const writer = new Writer();

/** Unchecked. They are those of the names that are `wanted`. */
export async function readValues(
  store: FileStore,
  use: FileUse,
  wanted: (name: string) => boolean,
): Promise<unknown[]> {
  const files = await filesIn(store, use, wanted);
  return [...files.values()].map(({ bytes }) => jsonOrNothing(new TextDecoder().decode(bytes)));
}

/** Writes nothing if that is its one value already. */
export async function writeValue(store: FileStore, use: FileUse, name: string, value: unknown): Promise<void> {
  const text = JSON.stringify(value);
  const before = await filesIn(store, use, (other) => other === name);
  if (before.size === 1 && new TextDecoder().decode(before.get(name)?.bytes) === text) return;
  const bytes = new TextEncoder().encode(text);
  const stamp = writer.stampAfter(...before.values());
  const clashes = [...before.keys()].filter((label) => label !== name).map((label): [string] => [label]);
  await store.put(use, [[name, { name, bytes, stamp }], ...clashes]);
}

async function filesIn(
  store: FileStore,
  use: FileUse,
  wanted: (name: string) => boolean,
): Promise<Map<string, StampedFile>> {
  const files = new Map<string, StampedFile>();
  for (const label of await store.labels(use)) {
    const file = await store.get(use, label);
    if (file && wanted(file.name ?? label)) files.set(label, stamped(use, label, file));
  }
  return files;
}
