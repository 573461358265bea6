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
