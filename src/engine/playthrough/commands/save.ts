import { MAX_SAVE_NAME_LENGTH } from '../protocol.ts';
import { done, failed, type PlayerCommand } from './command.ts';

export const save: PlayerCommand = {
  name: 'save',
  parameter: '[name]',
  summary: 'name this moment, to come back to it',
  run: ({ progress }, argument) => {
    if (argument.length > MAX_SAVE_NAME_LENGTH)
      return failed(`A save’s name may have up to ${MAX_SAVE_NAME_LENGTH} characters.`);
    const name = argument || `turn ${progress.turn}`;
    const replaced = progress.findSave(name);
    progress.addSave(name);
    return done(`Saved as “${name}”${replaced ? `, in place of the save from turn ${replaced.turn}` : ''}.`);
  },
};
