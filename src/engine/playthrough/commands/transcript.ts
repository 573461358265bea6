import { exportTranscript } from '../transcript.ts';
import { done, type PlayerCommand } from './command.ts';

export const transcript: PlayerCommand = {
  name: 'transcript',
  summary: 'get the text of the story so far',
  offRecord: true,
  run: async ({ progress, reply }) => {
    reply.attachment = await exportTranscript(progress);
    return done(`That is the transcript up to turn ${progress.turn}.`);
  },
};
