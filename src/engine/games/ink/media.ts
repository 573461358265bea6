/**
 * A story's pictures and sounds. Each has for its number its place among the story's files. Play goes on without one
 * that cannot be had, and checking the story says what is wrong with it.
 */
import { ascii } from '../../bytes.ts';
import type { Picture, PictureFile } from '../../display/protocol.ts';
import { readPicture } from '../../formats/picture-file.ts';
import type { ZipEntry } from '../../formats/zip.ts';
import { Problem } from '../../problem.ts';
import type { SoundFile } from '../../sound/protocol.ts';
import { type StoryFiles, unlessProblem } from './story-files.ts';

export const PICTURE_NAME = /\.(png|jpe?g|gif|webp)$/i;
export const SOUND_NAME = /\.(mp3|og[ga]|opus|wav|m4a|aac|flac|aiff?)$/i;

/** In CSS pixels. A taller picture would push its own text off a phone's screen. */
const TALLEST = 360;

const SOUND_TYPES: readonly [signature: RegExp, type: string][] = [
  [/^OggS/, 'audio/ogg'],
  [/^RIFF.{4}WAVE/s, 'audio/wav'],
  [/^FORM.{4}AIF/s, 'audio/aiff'],
  [/^fLaC/, 'audio/flac'],
  [/^.{4}ftyp/s, 'audio/mp4'],
  [/^(ID3|\xff[\xe0-\xff])/, 'audio/mpeg'],
];

/** Throws a `Problem` unless it is a sound that can be played. */
export function readSound({ path, unpack }: ZipEntry): SoundFile {
  const bytes = unpack();
  const type = SOUND_TYPES.find(([signature]) => signature.test(ascii(bytes, 0, 12)))?.[1];
  if (!type) throw new Problem(`“${path}” is not an MP3, Ogg, WAV, AIFF, FLAC or M4A sound. Save it as one.`);
  return { type, bytes };
}

export function pictureIn(files: StoryFiles, name: string): { shown: Picture; file: PictureFile } | undefined {
  return unlessProblem(() => {
    const entry = files.find(name);
    const { width, height, file } = readPicture(entry);
    const [number, aspect] = [files.entries.indexOf(entry), width / height];
    return { shown: { number, width: Math.min(width, Math.ceil(TALLEST * aspect)), aspect, place: 'baseline' }, file };
  });
}

export function soundNumberIn(files: StoryFiles, name: string): number | undefined {
  return unlessProblem(() => files.entries.indexOf(files.find(name)));
}

export function pictureNumbered({ entries }: StoryFiles, number: number): PictureFile | undefined {
  return unlessProblem(() => entries[number] && readPicture(entries[number]).file);
}

export function soundNumbered({ entries }: StoryFiles, number: number): SoundFile | undefined {
  return unlessProblem(() => entries[number] && readSound(entries[number]));
}
