import type { OutlineGroup } from '../../../../studio/editing/protocol.ts';
import type { Source } from '../../../../studio/protocol.ts';
import { surveyOf } from './names.ts';
import type { Sort } from './shapes.ts';

const GROUPS: [Sort, string][] = [
  ['room', 'Rooms'],
  ['thing', 'Things'],
  ['scene', 'Scenes'],
  ['kind', 'Kinds'],
  ['region', 'Regions'],
  ['verb', 'Verbs'],
  ['routine', 'Routines'],
  ['timer', 'Timers'],
  ['variable', 'Variables'],
  ['snippet', 'Snippets'],
  ['achievement', 'Achievements'],
  ['picture', 'Pictures'],
];

/** A thing is listed under the room or thing that it is written in. */
export function outlineOf(source: Source): OutlineGroup[] {
  const names = surveyOf(source).names.filter(({ sort }) => sort !== 'scenery' && sort !== 'value');
  return GROUPS.map(([group, title]) => ({
    title,
    entries: names
      .filter(({ sort, within }) => (within ?? sort) === group)
      .map(({ id, depth, spot }) => ({ ...spot, label: id, depth })),
  })).filter(({ entries }) => entries.length > 0);
}
