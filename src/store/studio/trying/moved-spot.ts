/** The play, the map and the findings may be about an earlier source than the editor's. */
import { type ArrayChange, diffArrays } from 'diff';
import type { Source, Spot } from '../../../engine/studio/protocol.ts';
import { useProject } from '../project.ts';
import { goTo } from '../workspace.ts';
import { useSound } from './sound-source.ts';

/** Files that differ in more lines than this are too unlike to follow a line through. */
const MOST_EDITS = 1000;

/** By the earlier source, and then by file: the last comparison, since a pane asks about many spots at once. */
const comparisons = new WeakMap<Source, Map<string, { after: string; changes: ArrayChange<string>[] }>>();

/** A line that has been rewritten keeps its place among those that replaced it. */
export function movedSpot(spot: Spot, from: Source | undefined, to: Source | undefined): Spot {
  if (!from || !to) return spot;
  const file = spot.file in to.files ? spot.file : (renamed(spot.file, from, to) ?? spot.file);
  const [before, after] = [from.files[spot.file], to.files[file]];
  if (typeof before !== 'string' || typeof after !== 'string' || before === after) return { ...spot, file };
  const known = comparisons.get(from) ?? new Map();
  if (known.get(file)?.after !== after)
    comparisons.set(from, known.set(file, { after, changes: lineChanges(before, after) }));
  return { ...spot, file, line: movedLine(spot.line, known.get(file).changes) };
}

/** The spot is in the source that is in play, unless it is `of` another. */
export function goToMoved(spot: Spot, of: Source | undefined = useSound.getState().source): void {
  goTo(movedSpot(spot, of, useProject.getState().source));
}

function renamed(file: string, from: Source, to: Source): string | undefined {
  if (file === from.main) return to.main;
  return Object.keys(to.files).find((path) => !(path in from.files) && to.files[path] === from.files[file]);
}

function lineChanges(before: string, after: string): ArrayChange<string>[] {
  const linesIn = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trim());
  return diffArrays(linesIn(before), linesIn(after), { maxEditLength: MOST_EDITS }) ?? [];
}

function movedLine(line: number, changes: readonly ArrayChange<string>[]): number {
  let [before, after] = [0, 0];
  for (const [index, { added, removed, count }] of changes.entries()) {
    if (!added && line <= before + count) {
      const next = changes[index + 1];
      return after + Math.min(line - before, removed ? (next?.added ? next.count : 1) : count);
    }
    if (!added) before += count;
    if (!removed) after += count;
  }
  return line;
}
