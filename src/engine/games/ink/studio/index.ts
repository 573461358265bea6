/** An Ink story, as the studio knows it. */
import { listingOf } from '../../../formats/folder.ts';
import { LARGEST_PICTURE } from '../../../formats/picture-file.ts';
import { Problem } from '../../../problem.ts';
import type { Authoring, Build } from '../../../studio/authoring.ts';
import type { Source } from '../../../studio/protocol.ts';
import { aboutStory } from '../about.ts';
import { gather } from '../gather.ts';
import { mediaMistakes } from '../mistakes.ts';
import { loadProgram } from '../program.ts';
import { StoryFiles } from '../story-files.ts';
import { suggestionsAt } from './completion.ts';
import { fileUses, followFile, nameFile } from './file-uses.ts';
import { helpAt } from './help.ts';
import { asNewWork, MAIN, template } from './new-work.ts';
import { outlineOf } from './outline.ts';
import { stateOf } from './state.ts';
import { SYNTAX } from './syntax.ts';
import { type Compiled, watch } from './watch.ts';

export const authoring: Authoring<Compiled> = {
  name: 'An Ink story',
  pitch: 'Prose that branches at choices, in inkle’s Ink language.',
  asNewWork,
  template,
  sourceOf,
  build,
  editing: {
    syntax: SYNTAX,
    extension: '.ink',
    pictures: { extensions: ['.png', '.jpg', '.jpeg', '.gif', '.webp'], largest: LARGEST_PICTURE },
    outline: outlineOf,
    suggest: suggestionsAt,
    help: helpAt,
    files: { uses: fileUses, name: nameFile, follow: followFile },
    guide: async () => (await import('./guide.ts')).inkGuide(),
  },
  trying: { open: watch, state: stateOf },
};

async function sourceOf(game: Uint8Array, fileName: string): Promise<Source> {
  const files = new StoryFiles(game);
  if (files.isCompiled)
    throw new Problem('This Ink story is compiled, and its source did not come with it. Start from its .ink files.');
  const main = files.main || (/\.ink$/i.test(fileName) ? fileName : MAIN);
  const texts = files.texts();
  const contents = files.entries.map(({ path, unpack }) => [path || main, texts.get(path) ?? unpack()]);
  return { kind: 'ink', main, files: Object.fromEntries(contents) };
}

async function build(source: Source): Promise<Build<Compiled>> {
  const { main } = source;
  const bytesOf = (path: string): Uint8Array => {
    const content = source.files[path] ?? '';
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  };
  const folder = { list: listingOf(Object.keys(source.files)), read: async (path: string) => bytesOf(path) };
  const bytes = (await gather(main, bytesOf(main), folder))?.bytes ?? bytesOf(main);
  try {
    const files = new StoryFiles(bytes);
    const { program, mistakes: found } = await loadProgram(files);
    const mistakes = [...found, ...mediaMistakes(files)].map((mistake) => ({ ...mistake, file: mistake.file || main }));
    if (!program) return { source, bytes, mistakes };
    const { title = main.replace(/\.\w+$/, ''), ifid } = aboutStory(files);
    return { source, bytes, mistakes, about: { title, ifid }, compiled: { program, files } };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { source, bytes, mistakes: [{ file: main, line: 1, column: 1, severity: 'error', message: error.message }] };
  }
}
