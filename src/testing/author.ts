/** Writes stories through a tab's engine, as the studio does. */
import type { Content, StoryQuestions } from '../engine/studio/keeping/protocol.ts';
import type { Tab } from './tab.ts';

export function storiesOf(tab: Tab): StoryQuestions {
  return new Proxy({} as StoryQuestions, {
    get:
      (_, name: string) =>
      (...args: unknown[]) =>
        tab.ask('stories', name, args),
  });
}

/** The story's files by path, without its head, and the other sides of its clashes. */
export async function storyIn(tab: Tab, id: string) {
  const standing = await storiesOf(tab).save(id, { edits: [], known: {}, waiting: [] });
  const { '/': _, ...files } = standing?.files ?? {};
  return {
    files: Object.fromEntries(Object.entries(files).map(([path, { content }]) => [path, content])),
    clashes: standing?.clashes ?? [],
  };
}

/** Changes one file from what it is now. */
export async function rewrite(tab: Tab, id: string, path: string, change: (text: string) => Content | undefined) {
  const base = (await storyIn(tab, id)).files[path];
  const edit = { id: crypto.randomUUID(), path, base, steps: [{ whole: change(String(base ?? '')) }] };
  return storiesOf(tab).save(id, { edits: [edit], known: {}, waiting: [] });
}
