/** A single file's files, by their paths in the site. Those that name other files are text. */
export type Contents = Record<string, string | Blob>;

/** The element that holds them. */
export const CONTENTS_ID = 'inglenook-contents';

const ADDRESS_START = 'blob:inglenook/';

/** The same on every visit, unlike a real blob's. Only the loader answers it, and it can never reach a network. */
export function addressOf(path: string): string {
  return ADDRESS_START + path;
}

export function pathAt(address: string): string | undefined {
  return address.startsWith(ADDRESS_START) ? address.slice(ADDRESS_START.length) : undefined;
}
