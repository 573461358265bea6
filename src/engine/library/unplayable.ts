import { ascii } from '../bytes.ts';
import { formType } from '../iff.ts';

const WEB_PAGE = /^\s*(<\?xml[^>]*>\s*)?(<!--[\s\S]*?-->\s*)*<(!doctype html|html|head|body|title|meta|h1)\b/i;

const UNSUPPORTED_SYSTEMS: readonly [signature: string, system: string][] = [
  ['Glul', 'Glulx'],
  ['TADS2 bin', 'TADS 2'],
  ['T3-image', 'TADS 3'],
  ['ALAN', 'Alan'],
];

/** Says what a file is, if it is something that people mistake for a game that Inglenook plays. */
export function whyUnplayable(bytes: Uint8Array): string | undefined {
  const opening = new TextDecoder().decode(bytes.subarray(0, 2048));
  const startsWith = (signature: string): boolean => ascii(bytes, 0, signature.length) === signature;
  if (bytes.length === 0) return 'This file is empty. The download may have failed.';
  if (WEB_PAGE.test(opening)) {
    return 'This file is a web page (HTML), not a story. The download may have saved an error page in its place.';
  }
  if (formType(bytes) === 'IFZS') {
    return 'This file is a saved game, not a story. Open the story it belongs to, then type RESTORE.';
  }
  if (startsWith('\x1f\x8b')) return 'This file is a gzip archive. Unpack it, and open the story inside.';
  const system = UNSUPPORTED_SYSTEMS.find(([signature]) => startsWith(signature))?.[1];
  return system && `This story is written for ${system}, which Inglenook does not play.`;
}
