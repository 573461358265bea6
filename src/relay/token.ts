import { createHash, timingSafeEqual } from 'node:crypto';
import { Refusal } from './refusal.ts';

export function checkToken(authorization: string | undefined, token: string | undefined): void {
  if (token === undefined) return;
  const given = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1] ?? '';
  // Digests are of one length, so the time taken tells nothing of the token's.
  if (timingSafeEqual(digestOf(given), digestOf(token))) return;
  throw new Refusal(401, 'Creating a stream here needs the owner’s token.', { 'WWW-Authenticate': 'Bearer' });
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
