import { statusToString } from '../../text.ts';
import { done, type PlayerCommand } from './command.ts';

export const status: PlayerCommand = {
  name: 'status',
  summary: 'show where things stand, and your saves',
  run: ({ progress, view }) => {
    const saves = progress.saves.map(({ name, turn }) => `“${name}” (turn ${turn})`).join(', ');
    const lines = [
      `${progress.origin.title}, turn ${progress.turn}`,
      ...statusToString(view().status).split('\n'),
      `Saves: ${saves || 'none'}`,
    ];
    return done(
      lines
        .map((line) => line.trim().replace(/ {2,}/g, ' · '))
        .filter(Boolean)
        .join('\n'),
    );
  },
};
