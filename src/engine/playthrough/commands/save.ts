import type { PlatformResult } from '../../game.ts';
import type { Marks } from '../marks.ts';
import { positionOf } from '../position.ts';
import { MAX_SAVE_NAME_LENGTH, NAME_TOO_LONG } from '../protocol.ts';
import type { NamedSave } from '../records.ts';
import { done, failed, type PlayerCommand } from './command.ts';

export const save: PlayerCommand = {
  name: 'save',
  parameter: '[name]',
  summary: 'name this moment, to come back to it',
  run: ({ progress: { marks, turn, current }, view }, name) => {
    const { unsavable } = view();
    return unsavable ? failed(unsavable) : saveAs(marks, name, { turn, position: positionOf(current) });
  },
};

export function saveAs(marks: Marks, given: string, of: Pick<NamedSave, 'turn' | 'position'>): PlatformResult {
  if (given.length > MAX_SAVE_NAME_LENGTH) return failed(NAME_TOO_LONG);
  const name = given || `turn ${of.turn}`;
  const replaced = marks.findSave(name);
  marks.addSave(name, of);
  return done(`Saved as “${name}”${replaced ? `, in place of the save from turn ${replaced.turn}` : ''}.`);
}
