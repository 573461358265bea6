import type { Machine } from '../machine.ts';
import { signed } from '../memory.ts';
import { Flags2, Header } from '../story.ts';
import { printable } from '../zscii.ts';
import type { Operations } from './operation.ts';

const Stream = { screen: 1, transcript: 2, table: 3, commands: 4 } as const;
const Unicode = { printable: 1, typeable: 2 } as const;

/** Printing a character takes about as long as this many instructions. */
const CHARACTER_COST = 4;

export const printing = {
  print: printInline,
  print_ret: (m) => {
    printInline(m);
    m.streams.print('\n');
    m.return(1);
  },
  print_addr: (m, address) => printZscii(m, m.ztext.decode(address)),
  print_paddr: (m, packed) => printZscii(m, m.ztext.decode(m.unpack(packed, Header.stringsOffset))),
  print_obj: (m, object) => printZscii(m, m.ztext.decode(...m.objects.nameSpan(object))),
  print_char: (m, code) => printZscii(m, [code]),
  print_num: (m, value) => m.streams.print(String(signed(value))),
  new_line: (m) => m.streams.print('\n'),
  print_unicode: (m, codePoint) => m.streams.print(printable(codePoint) ?? '?'),
  check_unicode: (m, codePoint) => {
    const character = printable(codePoint);
    if (character === undefined) m.store(0);
    else m.store(Unicode.printable | (m.charset.code(character) === undefined ? 0 : Unicode.typeable));
  },
  print_table: (m, table, width, height, skip) => {
    const { upper } = m.screen;
    const { column } = upper;
    for (let row = 0; row < (m.operandCount > 2 ? height : 1) && m.budget-- > 0; row++) {
      if (row > 0 && m.screen.upperSelected) upper.moveTo(upper.row + 1, column);
      else if (row > 0) m.streams.print('\n');
      printZscii(m, m.memory.slice(table + row * (width + skip), width));
    }
  },

  output_stream: (m, operand, table) => {
    const on = signed(operand) > 0;
    switch (Math.abs(signed(operand))) {
      case Stream.screen:
        m.streams.state.screenOn = on;
        break;
      case Stream.transcript:
        m.memory.setFlag2(Flags2.transcript, on);
        askForTranscriptFile(m);
        break;
      case Stream.table:
        if (on) m.streams.openTable(table);
        else m.streams.closeTable();
        break;
      case Stream.commands:
        m.wait = on ? { type: 'file', use: 'commands', mode: 'write' } : undefined;
        m.streams.state.recording = false;
    }
  },
} satisfies Operations;

/** A story may also start its transcript by setting the flag itself (Standard 7.4). */
export function askForTranscriptFile(m: Machine): void {
  if (m.memory.hasFlag2(Flags2.transcript) && m.streams.state.transcriptFile === undefined) {
    m.wait = { type: 'file', use: 'transcript', mode: 'write' };
  }
}

function printInline(m: Machine): void {
  const start = m.pc;
  m.pc = m.ztext.endOf(start);
  printZscii(m, m.ztext.decode(start, m.pc));
}

function printZscii(m: Machine, codes: number[] | Uint8Array): void {
  m.budget -= CHARACTER_COST * codes.length;
  m.streams.printZscii(codes);
}
