/** The folder that each story is kept in step with. A handle is good only in this browser, so none is in the library. */
import { type IDBPDatabase, openDB } from 'idb';
import type { Content } from '../../../engine/studio/keeping/protocol.ts';
import { STORAGE_NAME } from '../../packed.ts';

/** What the folder and the story last both had of a file, which is what changes on either side are measured from. */
export interface Agreed {
  content?: Content;
  /** What was being written over it, in case the tab was closed before that could be noted. */
  next?: Content;
}

export interface Link {
  folder: FileSystemDirectoryHandle;
  /** The story's, when the link was made. An older copy from a backup has another, and must not be written out. */
  mark: string;
  agreed: Map<string, Agreed>;
}

export interface Links {
  get(story: string): Promise<Link | undefined>;
  /** With no link, it is forgotten. */
  put(story: string, link?: Link): Promise<void>;
}

export const links: Links & { storyIn(folder: FileSystemDirectoryHandle): Promise<string[]> } = {
  get: (story) => using((db) => db.get('links', story)),
  put: (story, link) =>
    using(async (db) => void (await (link ? db.put('links', link, story) : db.delete('links', story)))),
  storyIn: async (folder) => {
    const found: string[] = [];
    for (const story of (await using((db) => db.getAllKeys('links'))) as string[])
      if (await (await links.get(story))?.folder.isSameEntry(folder)) found.push(story);
    return found;
  },
};

async function using<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const db = await openDB(`${STORAGE_NAME}-folders`, 1, { upgrade: (made) => made.createObjectStore('links') });
  return work(db).finally(() => db.close());
}
