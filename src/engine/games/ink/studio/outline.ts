import type { OutlineGroup } from '../../../studio/editing/protocol.ts';
import type { Source } from '../../../studio/protocol.ts';
import type { Sort } from '../declarations.ts';
import { declarationsOf, spotAt, textsOf } from './names.ts';

const GROUPS: Record<string, readonly Sort[]> = {
  Knots: ['knot', 'stitch'],
  Functions: ['function'],
  Variables: ['variable', 'constant', 'list'],
};

export function outlineOf(source: Source): OutlineGroup[] {
  const declarations = declarationsOf(source);
  const named = Object.entries(GROUPS).map(([title, sorts]) => ({
    title,
    entries: declarations
      .filter(({ sort }) => sorts.includes(sort))
      .map((each) => ({ ...spotAt(source, each), label: each.name, depth: Number(each.sort === 'stitch') })),
  }));
  const notes = textsOf(source).flatMap(([file, text]) =>
    Array.from(text.matchAll(/^[ \t]*TODO\b:?(.*)/gm), ({ 1: note = '', index: at }) => ({
      ...spotAt(source, { file, at }),
      label: note.trim() || 'TODO',
      depth: 0,
    })),
  );
  return [...named, { title: 'To do', entries: notes }].filter(({ entries }) => entries.length > 0);
}
