import type { Picture } from '../../../display/protocol.ts';
import type { MeasuredPicture } from '../../../formats/picture-file.ts';
import { oneLine } from '../../../text.ts';
import type { StoryPicture } from '../model/story.ts';
import { entries, type Path } from './paths.ts';
import type { StoryData } from './schema.ts';
import type { Source } from './source.ts';

/** In CSS pixels. A taller picture would push its own text off a phone's screen. */
const TALLEST = 360;

/** It checks the cover too. A picture that is a mistake keeps its id, so that the prose which shows it is not blamed. */
export function picturesOf(data: StoryData, source: Source): Map<string, StoryPicture> {
  const read = ({ file, alt }: { file: string; alt: string }, path: Path): MeasuredPicture | undefined => {
    if (alt.trim() === '')
      source.complain([...path, 'alt'], '“alt” must say what the picture shows, for a player who cannot see it.');
    return source.picture(file, [...path, 'file']);
  };
  if (data.cover) read(data.cover, ['cover']);
  return new Map(
    entries(data.pictures, ['pictures']).map(([id, given, path], index): [string, StoryPicture] => {
      const { width = 1, height = 1, file = { type: '', bytes: new Uint8Array() } } = read(given, path) ?? {};
      const aspect = width / height;
      const shown: Picture = {
        number: index + 1,
        width: Math.min(width, Math.ceil(TALLEST * aspect)),
        aspect,
        alt: oneLine(given.alt),
        place: 'baseline',
      };
      return [id, { shown, file }];
    }),
  );
}
