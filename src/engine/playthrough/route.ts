import type { Input } from '../game.ts';
import type { Prompt } from '../protocol.ts';
import type { PlayerCommand } from './commands/command.ts';
import { PLAYER_COMMANDS } from './commands/index.ts';

/** Who gets an input. With both, the game is asked first and the command runs if the game does not claim it. */
export interface Route {
  toGame?: Input;
  command?: PlayerCommand;
  argument: string;
}

export function route(input: Input, prompt: Prompt): Route {
  const typed = input.type === 'line' ? input.text.trim() : '';
  const [, name, argument = ''] = /^\/(\S*)\s*(.*)$/s.exec(typed) ?? [];
  if (name === undefined) return { toGame: input, argument };
  if (name.startsWith('/')) return { toGame: { type: 'line', text: typed.slice(1) }, argument };
  const isPath = prompt.type === 'file' && /[/.]/.test(name);
  if (isPath) return { toGame: input, argument };

  const command = PLAYER_COMMANDS.find((candidate) => candidate.name === name.toLowerCase());
  if (command && !command.claimable) return { command, argument };
  return { toGame: { type: 'slash', text: typed }, command, argument };
}

/** Testers and competition judges begin a remark for the transcript with an asterisk. */
export function isNote(line: string, prompt: Prompt): boolean {
  return prompt.type !== 'file' && line.trimStart().startsWith('*');
}
