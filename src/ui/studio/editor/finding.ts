/** Search and replace across a story's files. */
import type { SearchQuery } from '@codemirror/search';
import type { EditorState } from '@codemirror/state';
import type { Spot } from '../../../engine/studio/protocol.ts';
import type { Documents } from './documents.ts';

export interface Found extends Spot {
  from: number;
  before: string;
  text: string;
  after: string;
}

const CONTEXT = 24;

export function findIn(paths: readonly string[], query: SearchQuery, documents: Documents, most: number): Found[] {
  const found: Found[] = [];
  for (const file of paths) {
    const state = documents.stateOf(file);
    for (const { from, to } of state ? matchesIn(state, query) : []) {
      if (!state || found.length >= most) return found;
      const line = state.doc.lineAt(from);
      const start = Math.max(line.from, from - CONTEXT);
      found.push({
        ...{ file, from, line: line.number, column: from - line.from + 1 },
        before: (start > line.from + line.text.search(/\S/) ? '…' : '') + state.sliceDoc(start, from).trimStart(),
        text: state.sliceDoc(from, to),
        after: state.sliceDoc(to, Math.max(to, Math.min(line.to, to + 4 * CONTEXT))),
      });
    }
  }
  return found;
}

/** Gives how many. In each file it is one step to undo. */
export function replaceIn(paths: readonly string[], query: SearchQuery, documents: Documents): number {
  let replaced = 0;
  for (const path of paths) {
    const state = documents.stateOf(path);
    const changes = state
      ? Array.from(matchesIn(state, query), ({ from, to }) => ({ from, to, insert: query.replace }))
      : [];
    if (changes.length > 0) documents.edit(path, changes);
    replaced += changes.length;
  }
  return replaced;
}

function matchesIn(state: EditorState, query: SearchQuery): Iterable<{ from: number; to: number }> {
  return query.valid ? { [Symbol.iterator]: () => query.getCursor(state) } : [];
}
