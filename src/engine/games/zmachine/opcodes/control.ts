import { signed } from '../memory.ts';
import { DISCARD } from '../stack.ts';
import { failsChecksum } from '../story.ts';
import type { Operations } from './operation.ts';

export const control = {
  je: (m, a, b, c, d) => {
    const count = m.operandCount;
    m.branch((count > 1 && a === b) || (count > 2 && a === c) || (count > 3 && a === d));
  },
  jl: (m, a, b) => m.branch(signed(a) < signed(b)),
  jg: (m, a, b) => m.branch(signed(a) > signed(b)),
  jz: (m, a) => m.branch(a === 0),
  test: (m, bitmap, flags) => m.branch((bitmap & flags) === flags),
  jump: (m, offset) => {
    m.pc += signed(offset) - 2;
  },

  // The Standard's eight calls differ only in how many operands they can encode, and whether they keep the result.
  call_s: (m, routine) => m.call(routine, m.nextByte()),
  call_n: (m, routine) => m.call(routine, DISCARD),
  check_arg_count: (m, argument) => m.branch(argument <= m.stack.frame.argumentCount),
  ret: (m, value) => m.return(value),
  rtrue: (m) => m.return(1),
  rfalse: (m) => m.return(0),
  ret_popped: (m) => m.return(m.stack.pop()),
  catch: (m) => m.store(m.stack.depth),
  throw: (m, value, depth) => {
    m.stack.unwindTo(depth);
    m.return(value);
  },

  nop: () => {},
  verify: (m) => m.branch(!failsChecksum(m.story)),
  piracy: (m) => m.branch(true),
  quit: (m) => {
    m.wait = { type: 'ended' };
  },
} satisfies Operations;
