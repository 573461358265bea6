import type { Machine } from '../machine.ts';
import type { Operations } from './operation.ts';

export const SaveResult = { failed: 0, saved: 1, restored: 2 } as const;

/** The depth of the story's own UNDO. The player's `/undo` has no limit. */
const MOST_UNDO_STATES = 10;

export const saving = {
  save: (m) => askForFile(m, 'write'),
  restore: (m) => askForFile(m, 'read'),
  save_table: (m, table, length, name) => askForFile(m, 'write', table, length, name),
  restore_table: (m, table, length, name) => askForFile(m, 'read', table, length, name),
  save_undo: (m) => {
    chargeForMemory(m);
    if (m.keepsUndo) m.undoStates = [...m.undoStates, m.stateOfPlay()].slice(-MOST_UNDO_STATES);
    m.store(SaveResult.saved);
  },
  restore_undo: (m) => {
    chargeForMemory(m);
    const state = m.undoStates.at(-1);
    m.undoStates = m.undoStates.slice(0, -1);
    if (state) m.resumeFrom(state);
    m.store(state ? SaveResult.restored : SaveResult.failed);
  },
  restart: (m) => {
    chargeForMemory(m);
    m.restart();
  },
} satisfies Operations;

/** With no operands, the whole game is saved or restored. With them, one table is (Standard 7.6). */
function askForFile(m: Machine, mode: 'read' | 'write', table = 0, length = 0, name = 0): void {
  if (m.operandCount === 0) m.wait = { type: 'file', use: 'save', mode };
  else m.wait = { type: 'data', mode, table, length, name: dataFileName(m, name) };
}

/** Standard 7.6.1. Only letters and digits are kept, so a story cannot name a path. */
function dataFileName(m: Machine, address: number): string {
  const given = address === 0 ? '' : m.charset.text(m.memory.slice(address + 1, m.memory.byte(address)));
  const [stem, extension] = given.split('.').map((part) => part.toUpperCase().replace(/[^A-Z0-9]/g, ''));
  return `${stem?.slice(0, 32) || 'NULL'}.${extension?.slice(0, 3) || 'AUX'}`;
}

function chargeForMemory(m: Machine): void {
  m.budget -= m.memory.dynamic.length >> 3;
}
