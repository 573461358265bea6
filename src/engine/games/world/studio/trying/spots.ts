/** From parts of a story to where they are written. */
import type { Spot } from '../../../../studio/protocol.ts';
import { lettersOf } from '../../../../studio/trying/protocol.ts';
import type { Playable } from '../../../../studio/trying/trying.ts';
import { castOf } from '../../format/cast.ts';
import type { Loaded } from '../../format/load.ts';
import type { Path } from '../../format/paths.ts';
import { shapeStory } from '../../format/shape.ts';
import type { Aim } from '../../format/source.ts';
import type { Entity } from '../../model/entity.ts';
import type { Story } from '../../model/story.ts';

export type Sound = Loaded & { story: Story };
export type WorldBuild = Playable<Sound>;

/** So many letters of some prose are enough to know it by. */
const OPENING = 24;
/** A backslash's letter is a line break in one style of YAML and a letter in another, so it counts in neither. */
const LETTER = /\\[nt]|([\p{L}\p{N}])/gu;

const entryPaths = new WeakMap<Sound, Map<string, Path>>();

export function spotOf({ compiled, source }: WorldBuild, path: Path, aim: Aim = { key: true }): Spot {
  const { file = source.main, line, column } = compiled.source.placeOf(path, aim);
  return { file, line, column };
}

export function spotOfEntry(build: WorldBuild, { baseId }: Entity): Spot {
  const { compiled } = build;
  let paths = entryPaths.get(compiled);
  if (!paths) {
    const data = shapeStory(compiled.source);
    const entries = data ? castOf(data, compiled.source).entries : [];
    paths = new Map(entries.map(({ entity, path }) => [entity.id, path]));
    entryPaths.set(compiled, paths);
  }
  return spotOf(build, paths.get(baseId) ?? []);
}

/** Of the first letter at or after an offset into some prose, however YAML has quoted and folded that. */
export function spotInProse(build: WorldBuild, path: Path, whole: string, offset: number): Spot {
  const isLabel = path.at(-2) === 'choose' && path.at(-1) === whole;
  const start = spotOf(build, path, { key: isLabel });
  const content = build.source.files[start.file];
  if (typeof content !== 'string') return start;
  const lines = content.split(/\r\n?|\n/);
  const alias = /^\*([^\s,\]}]+)/.exec(lines[start.line - 1]?.slice(start.column - 1) ?? '')?.[1];
  const anchor = alias ? lines.slice(0, start.line).findLastIndex((line) => line.includes(`&${alias}`)) : -1;
  const [firstLine, firstColumn] = anchor < 0 ? [start.line, start.column] : [anchor + 1, 1];

  const wanted = countable(whole);
  const before = Math.min(countable(whole.slice(0, offset)).length, wanted.length - 1);
  const opening = wanted.slice(0, OPENING);
  const places: Spot[] = [];
  let written = '';
  let found = -1;
  for (let line = firstLine; line <= lines.length && (found < 0 || places.length <= found + before); line++) {
    for (const { 1: letter, index } of (lines[line - 1] ?? '').matchAll(LETTER)) {
      if (!letter || (line === firstLine && index < firstColumn - 1)) continue;
      written += letter;
      for (let unit = 0; unit < letter.length; unit++) places.push({ file: start.file, line, column: index + 1 });
    }
    if (found < 0) found = written.indexOf(opening);
    // Prose that escapes have disguised is not looked for in the rest of the file.
    if (found < 0 && anchor < 0 && written.length > wanted.length + 10 * OPENING) break;
  }
  return (found >= 0 && places[found + before]) || start;
}

function countable(text: string): string {
  return lettersOf(text.replace(/\\[nt]/g, ''));
}
