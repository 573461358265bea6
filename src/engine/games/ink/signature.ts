export function looksLikeInk(_bytes: Uint8Array): boolean {
  return false;
}
