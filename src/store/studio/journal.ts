/**
 * Edits that the library has not stored yet. IndexedDB takes its time, and a tab may be killed meanwhile, so each
 * keystroke goes at once into `localStorage`. An edit's base is written once, and after that only its steps.
 */
import type { Edit } from '../../engine/studio/keeping/protocol.ts';
import { readStored, storedKeys, writeStored } from '../local-storage.ts';
import { UNSTORED_EDIT } from '../unstored-edits.ts';

const BASE = `${UNSTORED_EDIT}base `;
const STEPS = `${UNSTORED_EDIT}steps `;

/** In characters. The settings share this storage, and must always have room. */
const LARGEST_BASE = 400_000;
const LARGEST_STEPS = 1_500_000;

interface Entry extends Omit<Edit, 'base'> {
  story: string;
  /** When it was begun, and last added to. */
  begun: number;
  at: number;
}

/** Says whether it is safe there. A picture never is, and nor is the deletion of one, which may be half of a renaming. */
export function noteEdit(story: string, { base, ...edit }: Edit, begun: number): boolean {
  const contents = [base, ...edit.steps.map((step) => (Array.isArray(step) ? step[2] : step.whole))];
  if (contents.some((content) => typeof content === 'object')) return false;
  if (contents.slice(1).reduce((sum, content) => sum + (content?.length ?? 0), 0) > LARGEST_STEPS) return false;
  const write = (): boolean => writeStored(STEPS + edit.id, { ...edit, story, begun, at: Date.now() } satisfies Entry);
  // The steps matter more than the base, which is wanted only if someone else writes meanwhile.
  if (!write()) return writeStored(BASE + edit.id, undefined) && write();
  if (edit.steps.length === 1 && base !== undefined && base.length <= LARGEST_BASE) writeStored(BASE + edit.id, base);
  return true;
}

export function dropEdit(id: string): void {
  for (const prefix of [STEPS, BASE]) writeStored(prefix + id, undefined);
}

/** One that was added to lately may be a live tab's, which could be adding to it now. That tab drops it. */
export function dropIfAbandoned({ id, steps }: Edit): void {
  const entry = readStored<Entry>(STEPS + id);
  if (entry?.steps?.length === steps.length && Math.abs(Date.now() - entry.at) > 10_000) dropEdit(id);
}

export function waitingEdits(): string[] {
  return storedKeys().flatMap((key) => (key.startsWith(STEPS) ? key.slice(STEPS.length) : []));
}

/** Of any tab, by story, oldest first. */
export function notedEdits(): Map<string, Edit[]> {
  const entries = waitingEdits().flatMap((id) => readStored<Entry>(STEPS + id) ?? []);
  const byStory = new Map<string, Edit[]>();
  for (const { story, begun: _begun, at: _at, ...edit } of entries.filter(isSound).sort((a, b) => a.begun - b.begun)) {
    const base = readStored<unknown>(BASE + edit.id);
    byStory.set(story, [...(byStory.get(story) ?? []), { ...edit, base: typeof base === 'string' ? base : undefined }]);
  }
  return byStory;
}

function isSound({ id, story, path, steps }: Entry): boolean {
  const isStep = (step: Edit['steps'][number]): boolean =>
    Array.isArray(step) ? typeof step[2] === 'string' : !!step && typeof (step.whole ?? '') === 'string';
  return [id, story, path].every((field) => typeof field === 'string') && Array.isArray(steps) && steps.every(isStep);
}
