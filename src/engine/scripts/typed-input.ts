import { keyInput } from '../parser-games/protocol.ts';
import type { Playthrough } from '../playthrough/playthrough.ts';
import type { PlayerInput } from '../protocol.ts';

export function inputFromLine(line: string, playthrough: Playthrough): PlayerInput {
  // A program that is told of a key prompt may name a key, though the prompt is only a pause.
  const namesKey = isPaused(playthrough) && /^<.+>$/.test(line.trim());
  return namesKey || takesAsKey(line, playthrough) ? keyInput(line) : { type: 'line', text: line };
}

export function isPaused(playthrough: Playthrough): boolean {
  return 'pause' in playthrough.view().prompt;
}

/** At a hand-over any key shows a hand, which a player command such as /undo must not. */
export function takesAsKey(line: string, playthrough: Playthrough): boolean {
  if (isPaused(playthrough)) return false;
  return playthrough.view().prompt.type === 'key' && !(playthrough.device?.isHandingOver && line.startsWith('/'));
}
