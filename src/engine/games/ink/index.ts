import type { OpenGame } from '../../game.ts';
import type { Kind } from '../../kinds.ts';
import type { Bibliography } from '../../library/protocol.ts';
import { Problem } from '../../problem.ts';
import { aboutStory } from './about.ts';
import { StoryFiles } from './story-files.ts';

export { gather } from './gather.ts';

export const open: OpenGame = () => {
  throw new Problem('This kind of game cannot be played yet.');
};

export function about(bytes: Uint8Array): Partial<Bibliography> {
  return aboutStory(new StoryFiles(bytes));
}

export const check: NonNullable<Kind['check']> = async () => [];
