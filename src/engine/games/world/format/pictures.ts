import type { StoryPicture } from '../model/story.ts';
import { entries } from './paths.ts';
import type { StoryData } from './schema.ts';
import type { Source } from './source.ts';

export function picturesOf(data: StoryData, source: Source): Map<string, StoryPicture> {
  for (const [, { file }, path] of entries(data.pictures, ['pictures']))
    source.complain([...path, 'file'], `There is no file called “${file}” in this story.`);
  return new Map();
}
