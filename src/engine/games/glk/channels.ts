/** Glk's sound channels. The interpreter sends only what the story asks of them, so how they stand is kept here. */
import type { View } from '../../protocol.ts';
import type { Fade, Playing } from '../../sound/protocol.ts';
import type { ChannelUpdate, GlkEvent, SoundOperation } from './glkote.ts';
import { LIMITS } from './limits.ts';

/** With a `notify`, the story wants an event at the end. */
interface Channel {
  id: number;
  volume: number;
  paused?: boolean;
  sound?: Pick<Playing, 'number' | 'start' | 'repeats'> & { notify?: number };
  fade?: Pick<Fade, 'start' | 'from' | 'ms'> & { notify?: number };
}

export interface Channels {
  starts: number;
  open: Channel[];
}

const FOR_EVER = 0xffff_ffff;

/** An update lists every channel that is open. */
export function updateChannels(before: Channels | undefined, updates: ChannelUpdate[]): Channels {
  const known = new Map(before?.open.map((channel) => [channel.id, channel]));
  const startsBefore = before?.starts ?? 0;
  const channels: Channels = { starts: startsBefore, open: [] };
  for (const { id, ops = [] } of updates.toSorted((a, b) => a.id - b.id)) {
    const channel = known.get(id) ?? { id, volume: 1 };
    for (const operation of ops) apply(operation, channel, ++channels.starts, startsBefore);
    channels.open.push(channel);
  }
  return channels;
}

function apply(operation: SoundOperation, channel: Channel, start: number, startsBefore: number): void {
  if (operation.op === 'play') {
    const { snd: number, repeats = 1, notify } = operation;
    channel.sound = { number, start, repeats: repeats === FOR_EVER ? 'for ever' : repeats, notify };
  } else if (operation.op === 'volume') {
    const { vol, dur: ms = 0, notify } = operation;
    const { fade, volume } = channel;
    // A fade that was asked for in this same update has had no time to move.
    const from = fade?.ms ? (fade.start > startsBefore ? fade.from : undefined) : volume;
    channel.fade = ms > 0 || notify ? { start, from, ms, notify } : undefined;
    channel.volume = vol;
  } else if (operation.op === 'stop') channel.sound = undefined;
  else channel.paused = operation.op === 'pause';
}

/** Ends a sound or a fade, and gives the event that the story asked for, if any. Gives nothing if no such one can end. */
export function finish(channels: Channels | undefined, start: number): { event?: GlkEvent } | undefined {
  for (const channel of channels?.open ?? []) {
    const { sound, fade } = channel;
    if (sound?.start === start && sound.repeats !== 'for ever') {
      channel.sound = undefined;
      return sound.notify ? { event: { type: 'sound', snd: sound.number, notify: sound.notify } } : {};
    }
    if (fade?.start === start) {
      channel.fade = undefined;
      return fade.notify ? { event: { type: 'volume', notify: fade.notify } } : {};
    }
  }
  return undefined;
}

/** The `start` of a sound or a fade whose end the story has asked to hear of. */
export function firstNotifying(channels: Channels | undefined): number | undefined {
  return channels?.open
    .flatMap(({ sound, fade, paused }) => [fade, paused || sound?.repeats === 'for ever' ? undefined : sound])
    .find((each) => each?.notify)?.start;
}

/** Once a story has ended, its last sounds play out and its loops stop. */
export function soundingOf(channels: Channels | undefined, prompt: View['prompt']): Pick<View, 'sounds' | 'fades'> {
  const awaited = prompt.type === 'line' || prompt.type === 'key';
  const open = channels?.open ?? [];
  const sounds = open.flatMap(({ id: channel, volume, paused, sound }): Playing | [] => {
    if (!sound || (prompt.type === 'ended' && sound.repeats === 'for ever')) return [];
    const { number, start, repeats } = sound;
    return { channel, number, start, volume, repeats, paused, awaited: awaited && repeats !== 'for ever' };
  });
  const fades = open.flatMap(({ id: channel, volume: to, fade }): Fade | [] =>
    fade ? { channel, start: fade.start, from: fade.from, to, ms: fade.ms, awaited } : [],
  );
  return { sounds: sounds.slice(0, LIMITS.soundsAtOnce), fades: fades.slice(0, LIMITS.soundsAtOnce) };
}
