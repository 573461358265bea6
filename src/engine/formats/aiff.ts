/** Chromium and Firefox decode no AIFF, so its samples are handed to them as WAV. */
import { ascii, viewOf } from '../bytes.ts';
import { Problem } from '../problem.ts';
import { readChunks } from './iff.ts';

/** The fields of the COMM chunk. Only AIFF-C has the last. */
const Common = { channels: 0, frames: 2, bits: 6, rate: 8, compression: 18 } as const;
/** The SSND chunk begins with an offset and a block size. */
const SAMPLES_AT = 8;
const WAV = { headerSize: 44, formatSize: 16, pcm: 1, sampleSize: 2 } as const;
const MOST_CHANNELS = 8;
const HIGHEST_RATE = 384_000;

/** Gives 16-bit samples. Throws a `Problem` if the sound is damaged or compressed. */
export function wavFromAiff(aiff: Uint8Array): Uint8Array {
  const chunks = [...readChunks(aiff, 'sound').values()];
  const [common, sound] = ['COMM', 'SSND'].map((name) => chunks.find(({ id }) => id === name)?.data);
  if (!common || !sound || common.length < Common.compression || sound.length < SAMPLES_AT) throw damaged();
  const compression = ascii(common, Common.compression, 4) || 'NONE';
  if (!['NONE', 'twos', 'sowt'].includes(compression)) throw new Problem('It is compressed AIFF, which is not played.');
  const fields = viewOf(common);
  const channels = fields.getUint16(Common.channels);
  const width = Math.ceil(fields.getUint16(Common.bits) / 8);
  const rate = Math.round(extendedFloat(fields, Common.rate));
  if (!(channels >= 1 && channels <= MOST_CHANNELS && width >= 1 && width <= 4 && rate >= 1 && rate <= HIGHEST_RATE))
    throw damaged();

  const samples = sound.subarray(SAMPLES_AT + viewOf(sound).getUint32(0));
  const frames = Math.min(fields.getUint32(Common.frames), Math.floor(samples.length / width / channels));
  const wav = emptyWav(channels, rate, frames);
  const [high, low] = compression === 'sowt' ? [width - 1, width - 2] : [0, 1];
  for (let from = 0, to = WAV.headerSize; to < wav.length; from += width) {
    wav[to++] = width > 1 ? (samples[from + low] ?? 0) : 0;
    wav[to++] = samples[from + high] ?? 0;
  }
  return wav;
}

function damaged(): Problem {
  return new Problem('It is damaged.');
}

/** 80 bits: an exponent, then a mantissa whose first bit is the whole part. A sample rate needs only its first half. */
function extendedFloat(view: DataView, at: number): number {
  const bias = 16_383;
  return view.getUint32(at + 2) * 2 ** (view.getUint16(at) - bias - 31);
}

function emptyWav(channels: number, rate: number, frames: number): Uint8Array {
  const frameSize = channels * WAV.sampleSize;
  const wav = new Uint8Array(WAV.headerSize + frames * frameSize);
  const tag = (text: string): number[] => [...new TextEncoder().encode(text)];
  const short = (value: number): number[] => [value & 0xff, (value >>> 8) & 0xff];
  const long = (value: number): number[] => [...short(value), ...short(value >>> 16)];
  const format = [short(WAV.pcm), short(channels), long(rate), long(rate * frameSize), short(frameSize), short(16)];
  wav.set([
    ...[...tag('RIFF'), ...long(wav.length - 8), ...tag('WAVE')],
    ...[...tag('fmt '), ...long(WAV.formatSize), ...format.flat()],
    ...[...tag('data'), ...long(frames * frameSize)],
  ]);
  return wav;
}
