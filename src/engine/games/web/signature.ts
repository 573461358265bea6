export function looksLikeWebStory(_bytes: Uint8Array): boolean {
  return false;
}
