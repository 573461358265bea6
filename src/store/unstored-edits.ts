import { storedKeys } from './local-storage.ts';
import { STORAGE_NAME } from './packed.ts';

/** How the keys of the studio's journal begin. */
export const UNSTORED_EDIT = `${STORAGE_NAME}-edit `;

export function hasUnstoredEdits(): boolean {
  return storedKeys().some((key) => key.startsWith(UNSTORED_EDIT));
}
