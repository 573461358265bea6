import { help, ping, version } from './about.ts';
import type { PlayerCommand } from './command.ts';
import { offers } from './offers.ts';
import { quit } from './quit.ts';
import { restart, restore } from './restore.ts';
import { save } from './save.ts';
import { status } from './status.ts';
import { trace } from './trace.ts';
import { transcript } from './transcript.ts';
import { tryCommand } from './try.ts';
import { redo, undo } from './undo-redo.ts';

/** In the order that `/help` lists them. */
export const PLAYER_COMMANDS: readonly PlayerCommand[] = [
  undo,
  redo,
  save,
  restore,
  restart,
  quit,
  transcript,
  status,
  offers,
  trace,
  tryCommand,
  help,
  version,
  ping,
];
