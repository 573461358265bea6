import { type Game, type Input, KEPT_COMMANDS } from '../game.ts';
import type { Prompt } from '../protocol.ts';
import { count } from '../text.ts';
import type { PlayerCommand } from './commands/command.ts';
import { PLAYER_COMMANDS } from './commands/index.ts';
import { MAX_COMMAND_LENGTH, MAX_SAVE_NAME_LENGTH, NAME_TOO_LONG } from './protocol.ts';

/** Who gets an input. With both, the game is asked first and the command runs if the game does not claim it. */
export interface Route {
  toGame?: Input;
  command?: PlayerCommand;
  argument: string;
}

export function route(input: Input, game: Game, seat?: number): Route {
  const found = routeOf(input, game);
  return seat !== undefined && found.toGame?.type === 'line' ? { ...found, toGame: { ...found.toGame, seat } } : found;
}

function routeOf(input: Input, game: Game): Route {
  if (input.type === 'key') return { toGame: { type: 'key', key: input.key }, argument: '' };
  const typed = input.type === 'line' ? input.text.trim() : '';
  const [, name, argument = ''] = /^\/(\S*)\s*(.*)$/s.exec(typed) ?? [];
  if (name === undefined) return { toGame: input, argument };
  if (name.startsWith('/')) return { toGame: { type: 'line', text: typed.slice(1) }, argument };
  const isPath = game.view().prompt.type === 'file' && /[/.]/.test(name);
  if (isPath) return { toGame: input, argument };

  const command = PLAYER_COMMANDS.find((candidate) => candidate.name === name.toLowerCase());
  if (command && !command.claimable && !takesOver(game, command)) return { command, argument };
  return { toGame: { type: 'slash', text: typed, ...(command && { known: true }) }, command, argument };
}

function takesOver(game: Game, { name }: PlayerCommand): boolean {
  return (
    !KEPT_COMMANDS.includes(name) && !!game.commands?.().some((own) => own.name === name || own.aliases?.includes(name))
  );
}

/** A line given here is a move of its own, which the timeline names and undo takes back. */
export function takesMoves(prompt: Prompt): boolean {
  return prompt.type === 'line' || prompt.type === 'choice' || 'pause' in prompt;
}

/** The rest of a run of keys, for as long as the game wants keys. */
export function nextKey(input: Input, prompt: () => Prompt): Input | undefined {
  const [key, ...following] = (input.type === 'key' && input.following) || [];
  return key && prompt().type === 'key' ? { type: 'key', key, following } : undefined;
}

/** Says which limit a line is past, if any. Of a path on disk, only the file's own name counts. */
export function limitPassedBy(line: string, prompt: Prompt): string | undefined {
  if (line.length > MAX_COMMAND_LENGTH)
    return `That command is too long: the limit is ${count(MAX_COMMAND_LENGTH, 'character')}.`;
  const name = prompt.type === 'file' && prompt.mode === 'write' ? line.trim().split(/[/\\]/).at(-1) : '';
  return name && name.length > MAX_SAVE_NAME_LENGTH ? NAME_TOO_LONG : undefined;
}

/** Testers and competition judges begin a remark for the transcript with an asterisk. */
export function isNote(line: string, prompt: Prompt): boolean {
  return prompt.type !== 'file' && line.trimStart().startsWith('*');
}
