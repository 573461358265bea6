/** Section 9: a body as it is stored, and stored appends as a body. Only JSON has a shape; all else is bytes. */
import { isUtf8 } from 'node:buffer';
import { Refusal } from './refusal.ts';

const JSON_TYPE = 'application/json';
const [OPEN, COMMA, CLOSE] = [Buffer.from('['), Buffer.from(','), Buffer.from(']')];

/** JSON is kept as it was written, less a list's own brackets (9.1.2). A body with no messages gives nothing. */
export function payloadOf(body: Buffer, contentType: string): Buffer | undefined {
  if (body.length === 0) return undefined;
  if (contentType !== JSON_TYPE) return body;
  const value = parsed(body);
  if (!Array.isArray(value)) return body;
  return value.length > 0 ? body.subarray(body.indexOf(OPEN) + 1, body.lastIndexOf(CLOSE)) : undefined;
}

export function bodyOf(payloads: Buffer[], contentType: string): Buffer {
  if (contentType !== JSON_TYPE) return Buffer.concat(payloads);
  return Buffer.concat([OPEN, ...payloads.flatMap((payload) => [COMMA, payload]).slice(1), CLOSE]);
}

function parsed(body: Buffer): unknown {
  if (!isUtf8(body)) throw new Refusal(400, 'The body is not UTF-8.');
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Refusal(400, 'The body is not JSON.');
  }
}
