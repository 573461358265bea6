import { ascii } from '../../bytes.ts';

export function looksLikeGlulx(bytes: Uint8Array): boolean {
  return ascii(bytes, 0, 4) === 'Glul';
}

/** Hugo has no magic number. A file starts with its version, 2.1 to 3.1, then a two-letter id and a serial in ASCII. */
export function looksLikeHugo(bytes: Uint8Array): boolean {
  const [version = 0] = bytes;
  return version >= 21 && version <= 31 && /^\d\d\D\d\d\D\d\d$/.test(ascii(bytes, 3, 8));
}
