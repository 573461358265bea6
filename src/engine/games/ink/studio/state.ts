/** The variables, and how often each knot and stitch has been read. */
import type { Game } from '../../../game.ts';
import type { StateEntry } from '../../../studio/trying/protocol.ts';
import type { Playable } from '../../../studio/trying/trying.ts';
import { addressOf, type Declaration } from '../declarations.ts';
import type { InkGame } from '../ink-game.ts';
import { declarationsOf, spotAt } from './names.ts';
import type { Compiled } from './watch.ts';

export function stateOf({ source, compiled }: Playable<Compiled>, game: Game): StateEntry[] {
  const { state, variablesState } = (game as InkGame).story;
  const included = compiled.files.texts();
  const declarations = declarationsOf(source).filter(({ file }) => file === source.main || included.has(file));
  const entry = (section: string, name: string, value: string, declaration: Declaration): StateEntry => ({
    section,
    name,
    spot: spotAt(source, declaration),
    facts: [{ name: '', value }],
  });
  const variables = declarations
    .filter(({ sort }) => sort === 'variable' || sort === 'list')
    .map((each) => entry('Variables', each.name, shown(variablesState.$(each.name)), each));
  const visits = declarations
    .filter(({ sort }) => sort === 'knot' || sort === 'stitch')
    .map((each) =>
      entry('Times read', addressOf(each), String(state.VisitCountAtPathString(addressOf(each)) ?? 0), each),
    );
  return [...variables, ...visits];
}

function shown(value: unknown): string {
  if (value instanceof Map) return `(${value})`;
  if (typeof value === 'object' && value !== null) return `-> ${value}`;
  return JSON.stringify(value) ?? '';
}
