import { storedKeys } from './local-storage.ts';
import { STORAGE_NAME } from './packed.ts';

/** How the keys of the studio's journal begin. */
export const UNSTORED_EDIT = `${STORAGE_NAME}-edit `;

/** Puts in the library what was typed in the studio just before its tab closed. The studio's code loads only if there is any. */
export async function storeUnstoredEdits(): Promise<void> {
  if (!storedKeys().some((key) => key.startsWith(UNSTORED_EDIT))) return;
  await import('./studio/entry.ts').then(({ storeLeftEdits }) => storeLeftEdits(), console.error);
}
