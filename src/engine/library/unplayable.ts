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

/** By the id of a Blorb's executable chunk (Blorb 2.0.4, section 5). */
const BLORB_SYSTEMS: Record<string, string | undefined> = {
  TAD2: 'TADS 2',
  TAD3: 'TADS 3',
  ALAN: 'Alan',
  ADRI: 'ADRIFT',
  LEVE: 'Level 9',
  'AGT ': 'AGT',
  MAGS: 'Magnetic Scrolls',
  ADVS: 'AdvSys',
};
/** A Blorb starts with its index, which its executable chunk follows. */
const BLORB_INDEX = { size: 16, data: 20 };

/** For files with no signature that is theirs alone. */
const SYSTEMS_BY_NAME: readonly [ending: RegExp, system: string][] = [
  [/\.(gam|t3)$/i, 'TADS'],
  [/\.taf$/i, 'ADRIFT'],
  [/\.(quest|aslx|asl|cas)$/i, 'Quest'],
  [/\.(a3c|acd)$/i, 'Alan'],
  [/\.(agx|d\$\$)$/i, 'AGT'],
  [/\.aastory$/i, 'the Å-machine'],
  [/\.qsp$/i, 'QSP'],
  [/\.(tap|tzx|sna|z80|d64|dsk|adf|atr|ssd)$/i, 'an old home computer'],
];

const PROGRAMS: readonly [ending: RegExp, system: string][] = [
  [/\.(exe|msi)$/i, 'Windows'],
  [/\.(dmg|pkg)$|\.app\/Contents\/Info\.plist$/i, 'macOS'],
  [/\.(appimage|x86_64|deb)$/i, 'Linux'],
  [/\.apk$/i, 'Android'],
  [/\.jar$/i, 'Java'],
  [/\.py$/i, 'Python'],
  [/\.swf$/i, 'Flash'],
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
  return system ?? (isAlan2(bytes) ? 'Alan' : systemInBlorb(bytes));
}

export function otherSystemByName(path: string): string | undefined {
  return SYSTEMS_BY_NAME.find(([ending]) => ending.test(path))?.[1];
}

/** Gives nothing unless the file is named as a program is. */
export function whyProgramIsNotRun(path: string): string | undefined {
  const system = PROGRAMS.find(([ending]) => ending.test(path))?.[1];
  return system && `This is a program for ${system}, which Inglenook does not run.`;
}

function systemInBlorb(bytes: Uint8Array): string | undefined {
  if (formType(bytes) !== 'IFRS' || bytes.length < BLORB_INDEX.data) return undefined;
  return BLORB_SYSTEMS[ascii(bytes, BLORB_INDEX.data + viewOf(bytes).getUint32(BLORB_INDEX.size), 4)];
}

export function writtenFor(system: string): string {
  return `This story is written for ${system}, which Inglenook does not play.`;
}

function isAlan2(bytes: Uint8Array): boolean {
  if (bytes[0] !== 2 || bytes.length <= ALAN_2.headerSize) return false;
  const view = viewOf(bytes);
  const size = view.getUint32(ALAN_2.sizeInWords) * 4;
  const sum = sumOf(bytes.subarray(ALAN_2.headerSize, size));
  return size <= bytes.length && sum > 0 && sum === view.getUint32(ALAN_2.checksum);
}
