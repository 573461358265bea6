/** As in Inky's template, a story has one sound that plays once and one that loops. Each replaces the last of its sort. */
import type { Playing } from '../../sound/protocol.ts';

export interface Sounding {
  playing: Playing[];
  /** How many sounds have been started. */
  starts: number;
}

export const SILENCE: Sounding = { playing: [], starts: 0 };

/** With no `number`, that sort of sound stops. A loop that is asked for again plays on. */
export function withSound({ playing, starts }: Sounding, number: number | undefined, loops: boolean): Sounding {
  const channel = loops ? 2 : 1;
  if (loops && playing.some((each) => each.channel === channel && each.number === number)) return { playing, starts };
  const others = playing.filter((each) => each.channel !== channel);
  if (number === undefined) return { playing: others, starts };
  const sound: Playing = { channel, number, start: starts + 1, volume: 1, repeats: loops ? 'for ever' : 1 };
  return { playing: [...others, sound], starts: sound.start };
}
