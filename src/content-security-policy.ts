/** `connect-src` is open because the player may open a story from any address. Nothing connects unless they ask. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // wllama builds its workers from blobs. They inherit this policy.
  "worker-src 'self' blob:",
  "img-src 'self' blob: data:",
  'connect-src * blob: data:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/**
 * For a game in one file. Its one script, known by its hash, makes blobs of everything else and answers for the game's
 * own files, so only a narrator connects to anything. Its workers and its page of licences inherit this policy.
 */
export function singleFilePolicy(hashes: { script: string; style: string }, usesModel: boolean): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${hashes.script}' blob: 'wasm-unsafe-eval'`,
    'worker-src blob:',
    `style-src 'sha256-${hashes.style}' blob:`,
    'font-src blob:',
    'img-src blob: data:',
    ...(usesModel ? ['connect-src http: https:'] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
