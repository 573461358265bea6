/** Gets a game's sounds from the engine, and decodes and plays them with Web Audio. */
import { ask } from '../engine-link.ts';
import { Explained } from '../explained.ts';
import { notify } from '../notices.ts';
import type { Clip, Sounding } from './conductor.ts';
import { useOutput } from './output.ts';

const SAMPLE_RATE = 44_100;
/** A minute of decoded stereo takes 21 MB, so only short sounds are kept once they have played. */
const KEPT = { clips: 24, longestMs: 15_000 };
const FORMAT_NAMES: Record<string, string | undefined> = { 'audio/ogg': 'Ogg', 'audio/mpeg': 'MP3' };

/** Gives a loader for one story. It tells the player of the first sound that cannot be played, and gives null for any. */
export function clipLoader(until: AbortSignal): (number: number) => Promise<Clip | null> {
  const kept = new Map<number, Promise<Clip | null>>();
  let hasTold = false;
  const load = async (number: number): Promise<Clip | null> => {
    try {
      const clip = await decode(number);
      if (clip.ms > KEPT.longestMs) kept.delete(number);
      return clip;
    } catch (error) {
      kept.delete(number);
      const why = error instanceof Explained ? error.message : 'This browser could not decode it.';
      if (!hasTold && !until.aborted) notify(`One of the story’s sounds is not played. ${why}`);
      hasTold = true;
      return null;
    }
  };
  return (number) => {
    const loading = kept.get(number) ?? load(number);
    kept.delete(number);
    kept.set(number, loading);
    for (const oldest of [...kept.keys()].slice(0, -KEPT.clips)) kept.delete(oldest);
    return loading;
  };
}

/** An offline context needs no tap, so a sound's length is known before anything may be heard. */
async function decode(number: number): Promise<Clip> {
  const file = await ask('sound', number);
  if (!file) throw new Explained('It is missing from the story’s files.');
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const buffer = await decoder.decodeAudioData(new Uint8Array(file.bytes).buffer).catch(() => {
    throw new Explained(`It is damaged, or this browser cannot decode ${FORMAT_NAMES[file.type] ?? 'its format'}.`);
  });
  return { ms: buffer.duration * 1000, play: (fromMs, forMs) => play(buffer, fromMs / 1000, forMs / 1000) };
}

function play(buffer: AudioBuffer, from: number, seconds: number): Sounding {
  const { context } = useOutput.getState();
  if (!context || buffer.duration === 0) return { glide: () => {}, stop: () => {} };
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const volume = new GainNode(context);
  source.connect(volume).connect(context.destination);
  source.onended = () => volume.disconnect();
  source.start(0, from % buffer.duration, Number.isFinite(seconds) ? seconds : undefined);
  return {
    glide: (first, last, ms) => {
      const now = context.currentTime;
      // Glk allows a volume above full, and allows it to be ignored.
      volume.gain.cancelScheduledValues(0).setValueAtTime(Math.min(first, 1), now);
      volume.gain.linearRampToValueAtTime(Math.min(last, 1), now + ms / 1000);
    },
    stop: () => source.stop(),
  };
}
