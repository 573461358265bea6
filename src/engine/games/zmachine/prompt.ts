import type { MachinePrompt } from '../../protocol.ts';
import { initialText, terminatorsOf } from './keyboard.ts';
import type { Machine } from './machine.ts';

const MS_A_TENTH = 100;

export function promptOf(m: Machine): MachinePrompt {
  const { wait } = m;
  if (wait?.type === 'file') return { type: 'file', use: wait.use, mode: wait.mode };
  if (wait?.type !== 'line' && wait?.type !== 'key') return { type: 'ended' };
  const tickMs = wait.timer && wait.timer.tenths * MS_A_TENTH;
  if (wait.type === 'key') return { type: 'key', tickMs };
  // The arrows belong to the line editor, except where the story is reading for a menu in its upper window.
  const terminators = terminatorsOf(m).filter((key) => m.screen.upperSelected || /^f\d/.test(key));
  return { type: 'line', tickMs, initial: initialText(m, wait) || undefined, terminators };
}
