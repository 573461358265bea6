/** The manual's own pages, and the story that their examples build. */
import type { Guide } from '../../../../studio/editing/editing.ts';
import type { Source } from '../../../../studio/protocol.ts';
import { appending, applied, columnOf, endOf, type Splice } from '../../format/additions.ts';
import { Allowance } from '../../format/document.ts';
import { type Written, YamlFile } from '../../format/yaml-file.ts';
import { asNewWork } from '../ifid.ts';

const TITLES = { 'world-guide.md': 'Guide', 'world-reference.md': 'Reference', 'world-messages.md': 'Messages' };
const MAIN = 'story.yaml';

export function worldGuide(): Guide {
  // Not an import with `?raw`: the build's own settings reach this file, and are read without Vite.
  const docs = import.meta.glob<string>('../../../../../../docs/world-{guide,reference,messages}.md', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const read = (name: string): string => Object.entries(docs).find(([path]) => path.endsWith(`/${name}`))?.[1] ?? '';
  return {
    pages: Object.entries(TITLES).map(([name, title]) => ({ name, title, markdown: read(name), examples: 'yaml' })),
    example: (page, example) => storyAt(read(page), example),
  };
}

/** It has an IFID of its own, so that no library takes it for a story that the author wrote from the same guide. */
function storyAt(markdown: string, example: number): Source {
  const tests: Record<string, string> = {};
  let [story, heading, reached] = ['', '', -1];
  for (const [, type, block = '', title] of markdown
    .replace(/\r\n/g, '\n')
    .matchAll(/^```(\w*)\n(.*?)^```|^#+ ([^\n]*)/gms)) {
    heading = title ?? heading;
    if (type === 'yaml' && ++reached > example) break;
    if (type === 'yaml') story = merged(story, block.replace(/ *# as before$/gm, ''));
    if (type !== 'transcript' || reached !== example) continue;
    const path = `tests/${heading.toLowerCase().match(/\w+/g)?.join('-')}`;
    tests[`${path in tests ? `${path}-${Object.keys(tests).length + 1}` : path}`] = block;
  }
  const scripts = Object.entries(tests).map(([path, script]) => [`${path}.txt`, script]);
  return asNewWork({ kind: 'world', main: MAIN, files: { [MAIN]: story, ...Object.fromEntries(scripts) } });
}

/** Mappings merge, and anything else is replaced. */
function merged(story: string, more: string): string {
  const [root, added] = [story, more].map(
    (text) => new YamlFile(new TextEncoder().encode(text), undefined, new Allowance()).root,
  );
  if (story === '' || !root || !added) return story || more;
  const linesOf = (member: Written): string =>
    more.slice(member.keyAt, endOf(more, member)).replaceAll(`\n${' '.repeat(columnOf(more, member.keyAt))}`, '\n');
  const splicesFor = (old: Written, given: Written): Splice[] => {
    const members = [...(given.members ?? [])];
    const inner = members.flatMap(([key, member]): Splice[] => {
      const earlier = old.members?.get(key);
      if (!earlier) return [];
      if (earlier.members?.size && member.members) return splicesFor(earlier, member);
      const insert = linesOf(member).replace(/\n(?=.)/g, `\n${' '.repeat(columnOf(story, earlier.keyAt))}`);
      return [{ from: earlier.keyAt, to: endOf(story, earlier), insert }];
    });
    const fresh = members.filter(([key]) => !old.members?.has(key));
    if (fresh.length === 0) return inner;
    const inline = fresh.map(([key, member]) =>
      /\n/.test(linesOf(member)) ? `${key}: ${JSON.stringify(member.value)}` : linesOf(member),
    );
    // Of two at one place, the earlier in this list ends up later in the text.
    return [appending(story, old, fresh.map(([, member]) => linesOf(member)).join('\n'), inline.join(', ')), ...inner];
  };
  return applied(story, splicesFor(root, added));
}
