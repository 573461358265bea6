/** Z-code has no magic number: all that a damaged file can be known by is its first byte, the version. */
export function looksLikeZcode([version = 0]: Uint8Array): boolean {
  return version >= 1 && version <= 8;
}
