import { Fault } from '../fault.ts';
import { signed } from '../memory.ts';
import { draw, refreshed, seededByStory } from '../random.ts';
import type { Operations } from './operation.ts';

export const arithmetic = {
  add: (m, a, b) => m.store(a + b),
  sub: (m, a, b) => m.store(a - b),
  mul: (m, a, b) => m.store(Math.imul(a, b)),
  div: (m, a, b) => m.store((signed(a) / divisor(b)) | 0),
  mod: (m, a, b) => m.store((signed(a) % divisor(b)) | 0),
  and: (m, a, b) => m.store(a & b),
  or: (m, a, b) => m.store(a | b),
  not: (m, a) => m.store(~a),
  log_shift: (m, value, places) => m.store(shifted(value, signed(places))),
  art_shift: (m, value, places) => m.store(shifted(signed(value), signed(places))),
  random: (m, operand) => {
    const range = signed(operand);
    if (range <= 0) m.random = range === 0 ? refreshed(m.random, m.setup) : seededByStory(-range);
    m.store(range > 0 ? draw(m.random, range) : 0);
  },
} satisfies Operations;

function divisor(operand: number): number {
  if (operand === 0) throw new Fault('divided by zero');
  return signed(operand);
}

function shifted(value: number, places: number): number {
  return places >= 0 ? value << places : value >> -places;
}
