/** The names in a story that is being written, and where each is given. */
import type { Suggestion } from '../../../studio/editing/protocol.ts';
import type { Source, Spot } from '../../../studio/protocol.ts';
import { type Declaration, declarationsIn, type Sort } from '../declarations.ts';
import { placeAt } from '../source-text.ts';
import { SOURCE_FILE } from './syntax.ts';

const SORTS: Partial<Record<Sort, string>> = { item: 'list item', temporary: 'temporary variable' };

/** With the main file first. */
export function textsOf({ main, files }: Source): [file: string, text: string][] {
  const paths = [main, ...Object.keys(files).filter((path) => path !== main && SOURCE_FILE.test(path))];
  return paths.flatMap((path): [string, string][] => (typeof files[path] === 'string' ? [[path, files[path]]] : []));
}

export function declarationsOf(source: Source): Declaration[] {
  return declarationsIn(textsOf(source));
}

export function spotAt({ files }: Source, { file, at }: { file: string; at: number }): Spot {
  return { file, ...placeAt(String(files[file]), at) };
}

export function described(label: string, { sort, line }: Declaration): Suggestion {
  return { label, sort: SORTS[sort] ?? sort, about: line.slice(0, 200) };
}
