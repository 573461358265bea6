import * as glue from 'emglken/build/glulxe.js';
import { informRoomFinder } from './inform-room.ts';
import type { Format } from './story.ts';

/** Where this build of Glulxe keeps `memmap`, its pointer to the story's memory. `place.test.ts` fails if it moves. */
const MEMORY_POINTER = 93_148;
/** Where its Glk library counts the open sound channels. `sound.test.ts` fails if it moves. */
const CHANNEL_COUNT = 81_796;

export const GLULX: Format = {
  glue,
  tellsTimeByC: false,
  fatalError: /Glulxe fatal error: (.+)\s*$/,
  countChannels: (memory) => new DataView(memory).getUint32(CHANNEL_COUNT, true),
  roomFinder: () => {
    const findRoom = informRoomFinder();
    return (memory) => {
      const start = new DataView(memory).getUint32(MEMORY_POINTER, true);
      return start === 0 ? undefined : findRoom(new Uint8Array(memory).subarray(start));
    };
  },
};
