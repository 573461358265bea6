/** Names that change. */
import { oneLine } from '../../../text.ts';
import { unmarked } from '../language/markup.ts';
import { compileProse } from '../language/template.ts';
import { WritingMistake } from '../language/writing-mistake.ts';
import type { Entity } from '../model/entity.ts';
import type { Prose } from '../model/story.ts';
import { type Entry, mayChange, namer } from './cast.ts';
import type { Draft } from './draft.ts';

export function renamingOf(entry: Entry, draft: Draft): Entity['renaming'] {
  const { entity, data } = entry;
  const prose = data.name !== undefined && mayChange(data.name) ? proseOfName(data.name, entry, draft) : undefined;
  if (!prose) return undefined;
  const named = namer(entry, entity.traits);
  let last = named(entity.id);
  return (scene) => {
    const name = oneLine(unmarked(prose(scene))) || entity.id;
    if (name !== last.name) last = named(name);
    return last;
  };
}

/** Braces that cannot be read are printed as they stand, so that a story with a brace in a name still opens. */
function proseOfName(name: string, { path }: Entry, draft: Draft): Prose | undefined {
  const at = [...path, 'name'];
  const nextVariation = (): never => {
    throw new WritingMistake('A name cannot change each time that it is printed. Use {if}.');
  };
  try {
    return compileProse(name, { ...draft.settingAt(at), nextVariation });
  } catch (error) {
    if (!(error instanceof WritingMistake)) throw error;
    draft.source.complain(at, `This name is printed just as it is written. ${error.message}`, error, 'warning');
    return undefined;
  }
}
