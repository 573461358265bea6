/** Sounds of our own, and the stories that play them. */
import { readFileSync } from 'node:fs';
import { type Chunk, writeForm } from '../engine/formats/iff.ts';
import { withStory } from '../engine/formats/resource-blorb.ts';

const fixture = (name: string) => new Uint8Array(readFileSync(`src/testing/fixtures/${name}`));
export const belfry = (ending: 'z3' | 'z5' | 'ulx') =>
  fixture(ending === 'ulx' ? 'glulx-belfry.ulx' : `belfry.${ending}`);

/** By number, as the belfries know them. The Ogg tune and the MP3 chime each last half a second. */
export const Sound = { bell: 3, wind: 4, tune: 5, tracker: 6, chime: 7 } as const;

const longs = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();

export function aiff(samples: Uint8Array, { channels = 1, bits = 8, rate = 8000, compression = '' } = {}) {
  const common = Buffer.alloc(18);
  const exponent = Math.floor(Math.log2(rate));
  common.writeUint16BE(channels, 0);
  common.writeUint32BE(Math.floor(samples.length / channels / Math.ceil(bits / 8)), 2);
  common.writeUint16BE(bits, 6);
  common.writeUint16BE(16_383 + exponent, 8);
  common.writeUint32BE(rate * 2 ** (31 - exponent), 10);
  return writeForm(compression ? 'AIFC' : 'AIFF', [
    { id: 'COMM', data: Buffer.concat([common, Buffer.from(compression)]) },
    { id: 'SSND', data: Buffer.concat([longs(0, 0), samples]) },
  ]);
}

function tone(hertz: number, seconds: number): Chunk {
  const samples = Uint8Array.from(
    { length: 8000 * seconds },
    (_, at) => 100 * Math.sin((2 * Math.PI * hertz * at) / 8000),
  );
  return { id: 'FORM', data: aiff(samples).subarray(8) };
}

export type Listed = [usage: string, number: number, chunk: Chunk];

export function resourceBlorb(listed: Listed[], others: Chunk[] = []) {
  let offset = 24 + 12 * listed.length;
  const entries = listed.flatMap(([usage, number, { data }]) => {
    const entry = [Buffer.from(usage), longs(number, offset)];
    offset += 8 + data.length + (data.length % 2);
    return entry;
  });
  const index = { id: 'RIdx', data: Buffer.concat([longs(listed.length), ...entries]) };
  return writeForm('IFRS', [index, ...listed.map(([, , chunk]) => chunk), ...others]);
}

export const TRACKER: Listed = ['Snd ', Sound.tracker, { id: 'MOD ', data: new Uint8Array(1084) }];

/** The bell lasts a quarter of a second, and the wind half. */
export function belfrySounds({ madeFor, more = [] }: { madeFor?: Uint8Array; more?: Listed[] } = {}) {
  const listed: Listed[] = [
    ['Snd ', Sound.bell, tone(880, 0.25)],
    ['Snd ', Sound.wind, tone(220, 0.5)],
    ['Snd ', Sound.tune, { id: 'OGGV', data: fixture('tune.ogg') }],
    ['Snd ', Sound.chime, { id: 'MP3 ', data: fixture('chime.mp3') }],
  ];
  const loops = { id: 'Loop', data: longs(Sound.wind, 0, Sound.bell, 1) };
  return resourceBlorb([...listed, ...more], madeFor ? [loops, { id: 'IFhd', data: identifierOf(madeFor) }] : [loops]);
}

export const soundingBelfry = (ending: Parameters<typeof belfry>[0], more?: Listed[]) =>
  withStory(belfrySounds({ more }), belfry(ending));

function identifierOf(story: Uint8Array) {
  if (story[0] === 'G'.charCodeAt(0)) return story.slice(0, 128);
  return Buffer.concat([story.slice(2, 4), story.slice(18, 24), story.slice(28, 30), Buffer.alloc(3)]);
}
