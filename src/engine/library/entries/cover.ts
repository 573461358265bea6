import { imageDimensionsFromData } from 'image-dimensions';
import type { Bibliography } from '../protocol.ts';

/** Every card is read whenever the library is shown, so a cover is made small. Its paper keeps the whole picture. */
const SMALL = { bytes: 2 ** 16, pixels: 400, quality: 0.85 };
/** Where pictures cannot be drawn, one up to this size is taken as it is. */
const LARGEST_BYTES = 2 ** 19;
/** More than this would take too much memory to draw. */
const LARGEST_AREA = 6000 * 6000;

/** Gives nothing for a file that is no picture which a card may have. */
export async function coverFrom(bytes: Uint8Array): Promise<Bibliography['cover']> {
  const { type = '', width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (!['png', 'jpeg', 'gif', 'webp'].includes(type) || width * height > LARGEST_AREA) return undefined;
  const whole = { type: `image/${type}`, bytes: bytes.slice() };
  if (bytes.length <= SMALL.bytes) return whole;
  return shrunk(bytes).catch(() => (bytes.length <= LARGEST_BYTES ? whole : undefined));
}

async function shrunk(bytes: Uint8Array): Promise<Bibliography['cover']> {
  const picture = await createImageBitmap(new Blob([bytes as BlobPart]));
  const scale = Math.min(1, SMALL.pixels / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  // A JPEG would be black where the picture is clear.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const small = await canvas.convertToBlob({ type: 'image/jpeg', quality: SMALL.quality });
  return { type: small.type, bytes: new Uint8Array(await small.arrayBuffer()) };
}
