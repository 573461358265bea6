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

/**
 * A web story's frame takes its policy from the document that holds it, so it is held by one of these and not by the
 * page. The second is for a story that has been allowed pictures or fonts from outside.
 */
export const FRAMES = { sealed: 'frame.html', opened: 'frame-opened.html' };

/** A story may run any script that it has, and reach nothing but pictures, sound, fonts and styles from `outside`. */
export function framePolicy(outside: readonly string[]): string {
  const own = 'blob: data:';
  return [
    `default-src ${own} 'unsafe-inline' 'unsafe-eval'`,
    ...['img-src', 'media-src', 'font-src', "style-src 'unsafe-inline'"].map((rule) =>
      [rule, own, ...outside].join(' '),
    ),
    // This is also what keeps the story from taking its frame to another address.
    "frame-src 'none'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** In place of the page's policy. The allowlist closes what no policy does, in a browser that knows of it. */
export const FRAME_HEADERS: Record<string, Record<string, string> | undefined> = {
  [FRAMES.sealed]: { 'Connection-Allowlist': '(); webrtc=block' },
  [FRAMES.opened]: {},
};
