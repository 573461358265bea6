import { ascii, sumOf, viewOf } from '../bytes.ts';
import { formType } from '../formats/iff.ts';
import { decodeText } from '../formats/text-file.ts';
import { likelyKindOf } from '../kinds.ts';

const WEB_PAGE = /^\s*(<\?xml[^>]*>\s*)?(<!--((?!-->)[\s\S])*-->\s*)*<(!doctype html|html|head|body|title|meta|h1)\b/i;

const UNSUPPORTED_SYSTEMS: readonly [signature: string, system: string][] = [
  ['TADS2 bin', 'TADS 2'],
  ['T3-image', 'TADS 3'],
  ['ALAN', 'Alan'],
  // The word "Version", as ADRIFT scrambles it.
  ['<B?\xc9j\x87\xc2', 'ADRIFT'],
];

/** An Alan 2 file has no signature but its checksum: the sum of its bytes from the header's end to its stated size. */
const ALAN_2 = { sizeInWords: 4, checksum: 152, headerSize: 160 };

/** Says what a file is, if it is something that people mistake for a game that Inglenook plays. */
export function whyUnplayable(bytes: Uint8Array): string | undefined {
  const opening = decodeText(bytes.subarray(0, 2048));
  if (bytes.length === 0) return 'This file is empty. The download may have failed.';
  if (WEB_PAGE.test(opening) && !likelyKindOf('.html')?.recognises(bytes)) {
    return 'This file is a web page (HTML), not a story. The download may have saved an error page in its place.';
  }
  if (formType(bytes) === 'IFZS') {
    return 'This file is a saved game, not a story. Open the story it belongs to, then type RESTORE.';
  }
  if (ascii(bytes, 0, 2) === '\x1f\x8b') return 'This file is a gzip archive. Unpack it, and open the story inside.';
  const system = otherSystemOf(bytes);
  return system && writtenFor(system);
}

/** The system that a story file is for, if Inglenook knows of it and does not play it. */
export function otherSystemOf(bytes: Uint8Array): string | undefined {
  const system = UNSUPPORTED_SYSTEMS.find(([signature]) => ascii(bytes, 0, signature.length) === signature)?.[1];
  return system ?? (isAlan2(bytes) ? 'Alan' : undefined);
}

function writtenFor(system: string): string {
  return `This story is written for ${system}, which Inglenook does not play.`;
}

function isAlan2(bytes: Uint8Array): boolean {
  if (bytes[0] !== 2 || bytes.length <= ALAN_2.headerSize) return false;
  const view = viewOf(bytes);
  const size = view.getUint32(ALAN_2.sizeInWords) * 4;
  const sum = sumOf(bytes.subarray(ALAN_2.headerSize, size));
  return size <= bytes.length && sum > 0 && sum === view.getUint32(ALAN_2.checksum);
}
