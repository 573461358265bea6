import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runScript } from '../../../../../cli/test-script.ts';
import { readGameFile } from '../../../../library/game-file.ts';
import { readScript } from '../../../../scripts/script.ts';
import { authoring } from '../index.ts';
import { worldGuide } from './guide.ts';

const { pages, example } = worldGuide();
const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const merged = (story, more) =>
  isMapping(story) && isMapping(more)
    ? { ...story, ...Object.fromEntries(Object.entries(more).map(([key, value]) => [key, merged(story[key], value)])) }
    : more;

test.each(pages.slice(0, 2))(
  'each example in the $title opens as the story so far, and passes its tests',
  async (page) => {
    const blocks = [...page.markdown.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, block]) => block);
    expect(blocks.length).toBeGreaterThan(5);
    let story = {};
    for (const [index, block] of blocks.entries()) {
      story = merged(story, parse(block));
      const source = example(page.name, index);
      const { 'story.yaml': text, ...tests } = source.files;
      expect(parse(text)).toEqual({ ...story, ifid: expect.any(String) });
      expect(text).not.toContain('as before');
      for (const line of block.split('\n').filter((line) => !/:$|as before|^ifid/.test(line)))
        expect(text).toContain(line.trim());
      const { mistakes, bytes } = await authoring.build(source);
      expect(mistakes).toEqual([]);
      expect(Object.keys(tests)[0]).toMatch(/^tests\/[\w-]+\.txt$/);
      for (const script of Object.values(tests))
        expect(await runScript(readGameFile(bytes), readScript(script))).toBeUndefined();
    }
  },
);

test('no two openings of an example are the same story to a library', () => {
  const last = pages[0].markdown.match(/^```yaml/gm).length - 1;
  const ifids = [0, 0, last, last].map((index) => parse(example(pages[0].name, index).files['story.yaml']).ifid);
  expect(new Set(ifids).size).toBe(4);
});
