import type { Mistake, OpenGame } from '../../game.ts';
import { Problem } from '../../problem.ts';
import { count } from '../../text.ts';
import { type About, aboutStory } from './about.ts';
import { InkGame } from './ink-game.ts';
import { describeMistake, mediaMistakes } from './mistakes.ts';
import { loadProgram } from './program.ts';
import { StoryFiles } from './story-files.ts';

export { gather } from './gather.ts';

export const open: OpenGame = async (bytes, { seed }) => {
  const files = new StoryFiles(bytes);
  const { program, mistakes } = await loadProgram(files);
  if (program) return new InkGame(program, files, seed);
  const errors = mistakes.filter(({ severity }) => severity === 'error');
  const details = errors.map(files.isCompiled ? ({ message }) => message : describeMistake);
  const others = details.length > 1 ? ` (and ${count(details.length - 1, 'other mistake')})` : '';
  throw new Problem(`${details[0]}${others}`, details);
};

export function about(bytes: Uint8Array): About {
  return aboutStory(new StoryFiles(bytes));
}

export async function check(bytes: Uint8Array): Promise<Mistake[]> {
  const files = new StoryFiles(bytes);
  const { mistakes } = await loadProgram(files);
  return [...mistakes, ...mediaMistakes(files)].map(({ file, ...mistake }) => ({ ...mistake, ...(file && { file }) }));
}
