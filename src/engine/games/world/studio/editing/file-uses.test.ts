import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { authoring } from '../index.ts';
import { fileUses, followFile, nameFile } from './file-uses.ts';

const GIF = Uint8Array.from(atob('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7'), (c) => c.charCodeAt(0));
const STORY = 'title: T # kept\nrooms:\n  hall:\n    description: >\n      Bare.\n\n';
const sourceOf = (text) => ({
  kind: 'world',
  main: 'story.yaml',
  files: { 'story.yaml': text, 'a.yaml': '', 'b, c.yaml': '', 'pictures/Old map.gif': GIF, 'tests/win.txt': '' },
});
const changed = (source, files) => ({ ...source, files: { ...source.files, ...files } });

test.each([
  STORY,
  STORY.trimEnd(),
  `${STORY}include:\npictures: # none\n`,
  `include: a.yaml\npictures: {}\n${STORY}`,
  `include: [a.yaml]\npictures: { old_map: { file: pictures/old map.gif, alt: x } }\n${STORY}`,
  `include:\n- a.yaml\n${STORY}`,
  JSON.stringify(parse(STORY), null, 2),
])('a file, a picture and a cover are named in %j', async (text) => {
  let source = sourceOf(text);
  source = changed(source, nameFile(source, 'b, c.yaml', 'include', ''));
  for (const naming of ['picture', 'cover'])
    source = changed(source, nameFile(source, 'pictures/Old map.gif', naming, 'A map: "old", {torn}'));
  expect((await authoring.build(source)).mistakes).toEqual([]);
  const story = (text.startsWith('{') ? JSON.parse : parse)(source.files['story.yaml']);
  expect(story.include).toContain('b, c.yaml');
  expect(story.rooms.hall.description.trim()).toBe('Bare.');
  expect(Object.values(story.pictures).at(-1)).toEqual(story.cover);
  expect(story.cover.alt).toBe('A map: "old", {torn}');
  expect(fileUses(source)['pictures/Old map.gif']).toMatchObject({
    status: expect.stringContaining('{picture old_map}'),
    namings: [],
  });
});

test('only source and pictures can be unused', () => {
  const uses = fileUses(sourceOf(`include: a.yaml\n${STORY}`));
  expect(Object.keys(uses).filter((path) => uses[path].isUnused)).toEqual(['b, c.yaml', 'pictures/Old map.gif']);
  expect(uses['tests/win.txt']).toBeUndefined();
});

test('a main file that cannot be read is left alone', () => {
  expect(nameFile(sourceOf('title: "T\n'), 'a.yaml', 'include', '')).toEqual({});
});

test.each([
  ['include: a.yaml\n', 'include: z.yaml\n', ''],
  ['include: [./A.yaml, b.yaml]\n', 'include: [z.yaml, b.yaml]\n', 'include: [b.yaml]\n'],
  ['include: [b.yaml, "a.yaml"]\n', 'include: [b.yaml, "z.yaml"]\n', 'include: [b.yaml]\n'],
  ['include:\n  - a.yaml\n', 'include:\n  - z.yaml\n', ''],
  ['include:\n  - b.yaml\n  - a.yaml\n', 'include:\n  - b.yaml\n  - z.yaml\n', 'include:\n  - b.yaml\n'],
])('%j follows a file that is renamed or deleted', (before, renamed, deleted) => {
  expect(followFile(sourceOf(STORY + before), 'a.yaml', 'z.yaml')).toEqual({ 'story.yaml': STORY + renamed });
  expect(followFile(sourceOf(STORY + before), 'a.yaml', undefined)).toEqual({ 'story.yaml': STORY + deleted });
});
