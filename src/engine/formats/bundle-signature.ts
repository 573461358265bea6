import { ascii } from '../bytes.ts';

/** Where a zip has the name of its first entry. */
const FIRST_NAME = 30;

/** Whether this is a story that `writeBundle` made with that name for its label. */
export function isBundleWith(labelName: string, bytes: Uint8Array): boolean {
  return ascii(bytes, 0, 4) === 'PK\x03\x04' && ascii(bytes, FIRST_NAME, labelName.length + 1) === `${labelName}{`;
}
