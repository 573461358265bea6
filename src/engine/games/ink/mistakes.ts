import { MissingFile } from '../../formats/locate.ts';
import { readPicture } from '../../formats/picture-file.ts';
import type { Fix, Mistake } from '../../game.ts';
import { Problem } from '../../problem.ts';
import { readSound } from './media.ts';
import { placeAt, type Written } from './source-text.ts';
import type { StoryFiles } from './story-files.ts';
import { fileTagsIn, isWorkedOut, SOUND_TAGS } from './tags.ts';

export const MOST_MISTAKES = 100;

/** Its file is `''` in a story that came as one. */
export type FileMistake = Mistake & { file: string };

export function describeMistake({ file, line, message }: FileMistake): string {
  return `${file ? `${file}, line` : 'Line'} ${line}: ${message}`;
}

export function replacing({ text, at }: Written, insert: string): Fix {
  return { label: `Change to “${insert}”`, from: at, to: at + text.length, insert };
}

/** What `read` has against a file that the source names. */
export function fileMistake(file: string, source: string, name: Written, read: () => void): FileMistake | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const guess = error instanceof MissingFile && source.startsWith(name.text, name.at) ? error.guess : undefined;
    const place = { file, ...placeAt(source, name.at), length: name.text.length };
    return { ...place, severity: 'error', message: error.message, ...(guess && { fix: replacing(name, guess) }) };
  }
}

/** They are warnings, since a story plays without its pictures and sounds. */
export function mediaMistakes(files: StoryFiles): FileMistake[] {
  const mistakes: FileMistake[] = [];
  const seen = new Set<string>();
  for (const [file, text] of files.texts()) {
    for (const tag of fileTagsIn(text)) {
      if (isWorkedOut(tag) || seen.has(tag.value) || mistakes.length >= MOST_MISTAKES) continue;
      seen.add(tag.value);
      const read = SOUND_TAGS.includes(tag.name) ? readSound : readPicture;
      const mistake = fileMistake(file, text, { text: tag.value, at: tag.at }, () => read(files.find(tag.value)));
      if (mistake) mistakes.push({ ...mistake, severity: 'warning' });
    }
  }
  return mistakes;
}
