import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aiff } from '../../testing/sounds.ts';
import { Problem } from '../problem.ts';
import { wavFromAiff } from './aiff.ts';

function read(wav: Uint8Array) {
  const bytes = Buffer.from(wav);
  const samples = Array.from({ length: bytes.readUint32LE(40) / 2 }, (_, at) => bytes.readInt16LE(44 + 2 * at));
  return { channels: bytes.readUint16LE(22), rate: bytes.readUint32LE(24), samples };
}

it.each([
  ['8 bits', [0x40, 0xc0], { rate: 9676 }, { channels: 1, rate: 9676 }],
  ['16 bits in stereo', [0x40, 0, 0xc0, 0], { bits: 16, channels: 2, rate: 44_100 }, { channels: 2, rate: 44_100 }],
  ['24 bits', [0x40, 0, 9, 0xc0, 0, 9], { bits: 24 }, {}],
  ['little-endian AIFF-C', [0, 0x40, 0, 0xc0], { bits: 16, compression: 'sowt' }, {}],
])('gives a browser the samples of %s', (_, samples, format, expected) => {
  expect(read(wavFromAiff(aiff(Uint8Array.from(samples), format)))).toMatchObject({
    ...expected,
    samples: [0x4000, -0x4000],
  });
});

it('says that compressed AIFF is not played', () => {
  expect(() => wavFromAiff(aiff(new Uint8Array(34), { compression: 'ima4' }))).toThrow('compressed');
});

it('makes no more of a damaged sound than it holds, or says that it is damaged', () => {
  const whole = aiff(new Uint8Array(40));
  const damage = fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, value) => {
    let size = 0;
    try {
      size = wavFromAiff(whole.with(at, value)).length;
    } catch (error) {
      expect(error).toBeInstanceOf(Problem);
    }
    expect(size).toBeLessThanOrEqual(44 + 2 * 40);
  });
  fc.assert(damage, { seed: 1, numRuns: 500 });
});
