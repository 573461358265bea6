import { version as release } from '../../../../package.json';
import { done, type PlayerCommand } from './command.ts';

export const help: PlayerCommand = {
  name: 'help',
  summary: 'list these commands',
  claimable: true,
  run: ({ commands, gameCommands }) =>
    done(
      [
        'Type what you want to do, or one of these commands:',
        ...[...gameCommands(), ...commands].map(
          ({ name, parameter, summary }) => `/${name}${parameter ? ` ${parameter}` : ''} — ${summary}`,
        ),
        'Start a line with // to send one slash to the story.',
      ].join('\n'),
    ),
};

export const version: PlayerCommand = {
  name: 'version',
  summary: 'show the version of Inglenook',
  claimable: true,
  run: () => done(`Inglenook ${release}`),
};

export const ping: PlayerCommand = {
  name: 'ping',
  summary: 'check that Inglenook is listening',
  claimable: true,
  run: () => done('pong'),
};
