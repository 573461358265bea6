/** The manual's own page, but for how to play. Each of its examples is a whole story, and the transcript after it is its test. */
import type { Guide } from '../../../studio/editing/editing.ts';
import type { Source } from '../../../studio/protocol.ts';
import { asNewWork, MAIN } from './new-work.ts';

export function inkGuide(): Guide {
  // Not an import with `?raw`: the build's own settings reach this file, and are read without Vite.
  const docs = import.meta.glob<string>('../../../../../docs/ink.md', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const markdown = Object.values(docs).join('').replaceAll('\r\n', '\n');
  return {
    pages: [
      { name: 'ink.md', title: 'Guide', markdown: markdown.replace(/^## Playing.*?(?=^## )/ms, ''), examples: 'ink' },
    ],
    example: (_, example) => exampleIn(markdown, example),
  };
}

function exampleIn(markdown: string, example: number): Source {
  const examples = [...markdown.matchAll(/^```ink\n(.*?)^```\s*^```transcript\n(.*?)^```/gms)];
  const [, story = '', script = ''] = examples[example] ?? [];
  return asNewWork({ kind: 'ink', main: MAIN, files: { [MAIN]: story, 'tests/example.txt': script } });
}
