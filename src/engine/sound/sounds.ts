import { writeChunk } from '../formats/iff.ts';
import type { Resource } from '../game.ts';
import type { SoundFile } from './protocol.ts';

/** By the id of the chunk. An AIFF sound is a `FORM` of its own. */
const MEDIA_TYPES: Record<string, string | undefined> = {
  FORM: 'audio/aiff',
  OGGV: 'audio/ogg',
  'MP3 ': 'audio/mpeg',
  'WAV ': 'audio/wav',
};

const TRACKER_FORMATS = ['MOD ', 'SONG'];

/** The sounds of a Blorb file, by number. */
export class Sounds {
  /** What the player should be told of those that are not played, if there are any. */
  readonly caveat?: string;
  readonly #playable: Map<number, Resource>;

  constructor(resources: readonly Resource[]) {
    const sounds = resources.filter(({ usage }) => usage === 'Snd ');
    this.#playable = new Map(sounds.filter(({ format }) => MEDIA_TYPES[format]).map((one) => [one.number, one]));
    const others = sounds.filter(({ format }) => !MEDIA_TYPES[format]);
    if (others.length === 0) return;
    const isMusic = others.every(({ format }) => TRACKER_FORMATS.includes(format));
    const what = isMusic ? 'music in the MOD format' : 'sounds in a format other than Ogg, AIFF or MP3';
    this.caveat = `This story has ${what}, which Inglenook does not play.`;
  }

  /** Of those that can be played. */
  get numbers(): number[] {
    return [...this.#playable.keys()];
  }

  /** Blorb tells music from effects by format alone. Undefined for a sound that cannot be played. */
  typeOf(number: number): 'effect' | 'music' | undefined {
    const format = this.#playable.get(number)?.format;
    if (format === undefined) return undefined;
    return format === 'OGGV' || format === 'MP3 ' ? 'music' : 'effect';
  }

  file(number: number): SoundFile | undefined {
    const { format = '', bytes } = this.#playable.get(number) ?? {};
    const type = MEDIA_TYPES[format];
    if (!type || !bytes) return undefined;
    if (format === 'FORM') return { type, bytes: writeChunk({ id: format, data: bytes }) };
    // A copy, because posting a view would post the whole Blorb behind it.
    return { type, bytes: new Uint8Array(bytes) };
  }
}
