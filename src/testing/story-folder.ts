/** World stories in several files. */
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import CRC32 from 'crc-32';
import { zlibSync } from 'fflate';
import { foldersOf, gatherAmong } from '../engine/library/gather.ts';

export type Files = Record<string, string | Uint8Array>;

/** The one game that the library would make of these files. */
export async function gathered(files: Files): Promise<Uint8Array> {
  const readers = new Map(Object.entries(files).map(([path, content]) => [path, () => Buffer.from(content)]));
  const [game, ...others] = await gatherAmong([...readers.keys()], foldersOf(readers));
  if (!game || others.length > 0) throw new Error('These files are not one story.');
  return game.bytes;
}

/** Writes them to a new folder in `parent`, and gives its path. */
export function writeFolder(parent: string, files: Files): string {
  const folder = mkdtempSync(join(parent, 'story-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A PNG that a browser can show: grey, from dark at the top to light at the foot. */
export function picture(width: number, height: number): Uint8Array {
  const word = (value: number): Buffer => Buffer.from((value >>> 0).toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, data: Uint8Array): Buffer => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(CRC32.buf(body))]);
  };
  const rows = Array.from({ length: height }, (_, row) => Buffer.alloc(width + 1).fill(60 + (150 * row) / height, 1));
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', zlibSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A story in three files, with a cover and a picture. */
export const LODGE = {
  'story.yaml': [
    'title: The Lodge',
    'author: A Tester',
    'blurb: One night at a mountain lodge.',
    'ifid: 0f8e2a1c-5b7d-4c3e-9a60-1d2e3f4a5b6c',
    'cover: { file: art/cover.png, alt: A lodge at dusk }',
    'include: [house.yaml, people/ann.yaml]',
  ].join('\n'),
  'house.yaml':
    'rooms:\n  porch: { description: Snow blows in. }\npictures:\n  view: { file: art/view.png, alt: The valley }\n',
  'people/ann.yaml': 'things:\n  ann: { name: Ann, is: female, in: porch }\n',
  'art/cover.png': picture(200, 280),
  'art/view.png': picture(800, 400),
};
