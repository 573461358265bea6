import type { Loaded } from './program.ts';
import type { StoryFiles } from './story-files.ts';

export function compile(_files: StoryFiles): Loaded {
  return { mistakes: [] };
}
