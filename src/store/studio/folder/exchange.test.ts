import { expect, it } from 'vitest';
import { rewrite, storiesOf, storyIn } from '../../../testing/author.ts';
import { Tab } from '../../../testing/tab.ts';
import { exchange } from './exchange.ts';

const MAIN = 'story.yaml';

/** As much of a folder's handle as is used, over a map of paths. `hooks` run as a write begins and as it ends. */
function folderOver(disk, hooks, prefix = '') {
  const fileAt = (path) => ({
    kind: 'file',
    getFile: async () => new File([disk.get(path)], path, { lastModified: hooks.modified }),
    createWritable: async () => {
      let written = '';
      hooks.opened?.();
      return {
        write: async (bytes) => (written = new TextDecoder().decode(bytes)),
        close: async () => disk.set(path, written) && hooks.closed?.(),
        abort: async () => {},
      };
    },
  });
  return {
    kind: 'directory',
    entries: () =>
      [
        ...new Set(
          [...disk.keys()]
            .filter((path) => path.startsWith(prefix))
            .map((path) => path.slice(prefix.length).split('/')[0]),
        ),
      ].map((name) => [
        name,
        disk.has(prefix + name) ? fileAt(prefix + name) : folderOver(disk, hooks, `${prefix}${name}/`),
      ]),
    getDirectoryHandle: async (name) => folderOver(disk, hooks, `${prefix}${name}/`),
    getFileHandle: async (name, { create } = {}) => {
      if (!disk.has(prefix + name) && !create) throw new DOMException('', 'NotFoundError');
      disk.set(prefix + name, disk.get(prefix + name) ?? '');
      return fileAt(prefix + name);
    },
    removeEntry: async (name) => disk.delete(prefix + name),
  };
}

async function linked() {
  const tab = new Tab();
  const stories = storiesOf(tab);
  const source = { kind: 'world', main: MAIN, files: { [MAIN]: 'a\nb\nc\n', 'tests/one.txt': '> look\n' } };
  const id = await stories.create({ type: 'source', source });
  const [disk, hooks] = [new Map([['.git/HEAD', 'x']]), {}];
  let agreed = new Map();
  const sides = {
    seen: new Map(),
    contentOf: stories.contentOf,
    note: async (link) => (agreed = new Map(link.agreed)),
    store: async (edits) => {
      await stories.save(id, { edits, known: {}, waiting: [] });
      return { ...source, files: (await storyIn(tab, id)).files };
    },
  };
  const round = () => exchange({ folder: folderOver(disk, hooks), agreed: new Map(agreed) }, MAIN, sides);
  await round();
  expect(Object.fromEntries(disk)).toEqual({ '.git/HEAD': 'x', ...source.files });
  return {
    disk,
    hooks,
    round,
    write: (path, content) => rewrite(tab, id, path, () => content),
    story: () => storyIn(tab, id),
  };
}

it('leaves a file that another editor saves while it is being written, and merges the two next time', async () => {
  const { disk, hooks, round, write } = await linked();
  await write(MAIN, 'A\nb\nc\n');
  hooks.opened = () => disk.set(MAIN, 'a\nb\nC\n');
  await round();
  expect(disk.get(MAIN)).toBe('a\nb\nC\n');
  hooks.opened = undefined;
  await round();
  expect(disk.get(MAIN)).toBe('A\nb\nC\n');
});

it('does not take its own write for another editor’s, if the tab was closed in the middle', async () => {
  const { disk, hooks, round, write, story } = await linked();
  await write(MAIN, 'a\nb\nc\nmo');
  hooks.closed = () => Promise.reject(new Error('Closed'));
  await expect(round()).rejects.toThrow('Closed');
  hooks.closed = undefined;
  await write(MAIN, 'a\nb\nc\nmore');
  await round();
  expect([disk.get(MAIN), (await story()).clashes]).toEqual(['a\nb\nc\nmore', []]);
});

it('follows a deletion either way, but not over the other side’s change', async () => {
  const { disk, round, write, story } = await linked();
  await write('tests/one.txt', undefined);
  disk.set('tests/one.txt', '> jump\n').set('new.yaml', 'x').set('old.yaml', 'y');
  await round();
  expect((await story()).files).toMatchObject({ 'tests/one.txt': '> jump\n', 'new.yaml': 'x' });
  disk.delete('new.yaml');
  disk.delete('old.yaml');
  await write('old.yaml', 'z');
  await write('tests/one.txt', undefined);
  await round();
  const both = { [MAIN]: 'a\nb\nc\n', 'old.yaml': 'z' };
  expect([(await story()).files, Object.fromEntries(disk)]).toEqual([both, { '.git/HEAD': 'x', ...both }]);
});

it('stops, and deletes nothing, if the folder has been emptied', async () => {
  const { disk, round, story } = await linked();
  disk.clear();
  await expect(round()).rejects.toThrow('“story.yaml” is no longer in it.');
  expect(Object.keys((await story()).files)).toHaveLength(2);
});

it('takes a file for empty only once it has stayed so', async () => {
  const { disk, hooks, round, story } = await linked();
  disk.set(MAIN, '');
  await round();
  expect([(await story()).files[MAIN], disk.get(MAIN)]).toEqual(['a\nb\nc\n', '']);
  hooks.modified = Date.now() - 60_000;
  await round();
  expect((await story()).files[MAIN]).toBe('');
});
