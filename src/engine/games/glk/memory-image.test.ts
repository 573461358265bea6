import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryImager } from './memory-image.ts';

const story = new Uint8Array(Uint32Array.from({ length: 4096 }, (_, index) => Math.imul(index + 1, 0x9e3779b1)).buffer);

function memoryWith(...copiesAt: number[]) {
  const memory = new Uint8Array(2 ** 17);
  for (const at of copiesAt) memory.set(story, at);
  return memory;
}

test('any memory comes back exactly, over whatever was there', () => {
  const pokes = fc.array(fc.tuple(fc.nat(2 ** 17 - 1), fc.nat(255)), { maxLength: 200 });
  fc.assert(
    fc.property(fc.array(fc.nat(100_000), { maxLength: 3 }), pokes, pokes, (copiesAt, early, late) => {
      const imager = new MemoryImager(story);
      const memory = memoryWith(...copiesAt);
      for (const [at, byte] of early) memory[at] = byte;
      imager.take(memory.buffer);
      for (const [at, byte] of late) memory[at] = byte;
      const other = new Uint8Array(2 ** 18).fill(7);
      new MemoryImager(story).put(imager.take(memory.buffer), other.buffer);
      return Buffer.concat([memory], other.length).equals(other);
    }),
    { seed: 9 },
  );
});

test('an image holds what play has changed, and not the story', () => {
  const memory = memoryWith(1024, 40_000);
  memory[45_000] ^= 1;
  expect(new MemoryImager(story).take(memory.buffer).differences.length).toBeLessThan(story.length / 50);
});
