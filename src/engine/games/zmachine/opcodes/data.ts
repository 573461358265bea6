import type { Machine } from '../machine.ts';
import { signed } from '../memory.ts';
import { Header } from '../story.ts';
import type { Operations } from './operation.ts';
import { askForTranscriptFile } from './printing.ts';

const SCAN = { words: 0x80, fieldSize: 0x7f, defaultForm: 0x82 };

export const data = {
  push: (m, value) => m.stack.push(value),
  pop: (m) => m.stack.pop(),
  pull: (m, variable) => replace(m, variable, m.stack.pop()),
  load: (m, variable) => m.store(add(m, variable, 0)),
  store: (m, variable, value) => replace(m, variable, value),
  inc: (m, variable) => add(m, variable, 1),
  dec: (m, variable) => add(m, variable, -1),
  inc_chk: (m, variable, limit) => m.branch(add(m, variable, 1) > signed(limit)),
  dec_chk: (m, variable, limit) => m.branch(add(m, variable, -1) < signed(limit)),

  loadw: (m, array, index) => m.store(m.memory.word((array + 2 * index) & 0xffff)),
  loadb: (m, array, index) => m.store(m.memory.byte((array + index) & 0xffff)),
  storew: (m, array, index, value) => {
    const address = (array + 2 * index) & 0xffff;
    m.memory.setWord(address, value);
    if (address === Header.flags2) askForTranscriptFile(m);
  },
  storeb: (m, array, index, value) => {
    const address = (array + index) & 0xffff;
    m.memory.setByte(address, value);
    if (address === Header.flags2 + 1) askForTranscriptFile(m);
  },

  copy_table: (m, from, to, size) => {
    const length = Math.abs(signed(size));
    m.budget -= length;
    if (to === 0) m.memory.setBytes(from, new Uint8Array(length));
    else if (signed(size) > 0) m.memory.setBytes(to, m.memory.slice(from, length));
    // A negative size copies forwards even where that overwrites the source, which stories use to fill a table.
    else for (let index = 0; index < length; index++) m.memory.setByte(to + index, m.memory.byte(from + index));
  },
  scan_table: (m, value, table, length, givenForm) => {
    const form = m.operandCount > 3 ? givenForm : SCAN.defaultForm;
    let found = 0;
    for (let field = 0; field < length && found === 0; field++, m.budget--) {
      const address = (table + field * (form & SCAN.fieldSize)) & 0xffff;
      if ((form & SCAN.words ? m.memory.word(address) : m.memory.byte(address)) === value) found = address;
    }
    m.store(found);
    m.branch(found !== 0);
  },
} satisfies Operations;

// Standard 6.3.4: where an operand names a variable, the top of the stack is changed in place. Both of these read
// before they write, so a pop and a push cancel out.

function add(m: Machine, variable: number, amount: number): number {
  const value = signed(m.read(variable) + amount);
  m.write(variable, value);
  return value;
}

function replace(m: Machine, variable: number, value: number): void {
  m.read(variable);
  m.write(variable, value);
}
