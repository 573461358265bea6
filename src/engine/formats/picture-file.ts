/** What a picture is, by its content. */
import { imageDimensionsFromData } from 'image-dimensions';
import { ascii } from '../bytes.ts';
import type { PictureFile, Size } from '../display/protocol.ts';
import { Problem } from '../problem.ts';
import type { ZipEntry } from './zip.ts';

/** The library holds every cover in memory. */
export const LARGEST_PICTURE = 8 * 2 ** 20;
export const ALL_PICTURES = 48 * 2 ** 20;
export const TOO_MANY_PICTURES = 'A story’s pictures can be at most 48 MB together.';
/** A small file can ask for more memory than a phone has. */
const MOST_PIXELS = 50_000_000;

/** Those that every browser shows. SVG is left out, since it is a document and may name other files. */
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;
/** Exif's Orientation tag (0x0112) with a value of 5 to 8, in either byte order: the picture is shown on its side. */
const ON_ITS_SIDE = /45786966.*(0112000300000001000[5-8]|12010300010000000[5-8]00)/;
const EXIF_REACH = 1024;

export type MeasuredPicture = Size & { file: PictureFile };

/** Throws a `Problem` unless it is a picture that can be shown. */
export function readPicture({ path, size, unpack }: ZipEntry): MeasuredPicture {
  if (size > LARGEST_PICTURE) throw new Problem(`“${path}” is too large: a picture can be at most 8 MB.`);
  const bytes = unpack();
  if (!SIGNATURE.test(ascii(bytes, 0, 12)))
    throw new Problem(`“${path}” is not a PNG, JPEG, GIF or WebP picture. Save it as one.`);
  const { width, height, type } = imageDimensionsFromData(bytes) ?? {};
  if (!width || !height) throw new Problem(`The picture “${path}” is damaged. Save it again.`);
  if (width * height > MOST_PIXELS)
    throw new Problem(`“${path}” is too large: a picture can have at most 50 million pixels.`);
  const start = Array.from(bytes.subarray(0, EXIF_REACH), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const isTurned = type === 'jpeg' && ON_ITS_SIDE.test(start);
  return {
    ...(isTurned ? { width: height, height: width } : { width, height }),
    file: { type: `image/${type}`, bytes },
  };
}
