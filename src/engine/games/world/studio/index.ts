/** A world story, as the studio knows it. */

import { readBundle } from '../../../formats/bundle.ts';
import { listingOf } from '../../../formats/folder.ts';
import { newIfid } from '../../../formats/ifid.ts';
import { decodeText } from '../../../formats/text-file.ts';
import type { Authoring, Build } from '../../../studio/authoring.ts';
import { sketchOf, unquoted } from '../../../studio/editing/yaml-sketch.ts';
import type { Source } from '../../../studio/protocol.ts';
import { oneLine } from '../../../text.ts';
import { aboutStory } from '../format/about.ts';
import { Bundle } from '../format/bundle.ts';
import { gather } from '../format/gather.ts';
import { type Loaded, loadStory } from '../format/load.ts';
import type { Story } from '../model/story.ts';
import { isBundle } from '../signature.ts';
import { editing } from './editing/index.ts';
import { asNewWork } from './ifid.ts';
import { templateWith } from './template.ts';
import { trying } from './trying/index.ts';

export type Compiled = Loaded & { story: Story };

const MAIN = 'story.yaml';
const LONGEST_TITLE = 100;
const IS_SOURCE = /\.(ya?ml|json)$/i;

export const authoring: Authoring<Compiled> = {
  name: 'A world story',
  pitch: 'Rooms, things and people that you write yourself, and play as you write.',
  asNewWork,
  template: () => ({ kind: 'world', main: MAIN, files: { [MAIN]: templateWith(newIfid()) } }),
  sourceOf,
  build,
  editing,
  trying,
};

async function sourceOf(game: Uint8Array): Promise<Source> {
  if (!isBundle(game)) return { kind: 'world', main: MAIN, files: { [MAIN]: decodeText(game) } };
  const files = readBundle(game).entries.map(({ path, unpack }) => [
    path,
    IS_SOURCE.test(path) ? decodeText(unpack()) : unpack(),
  ]);
  return { kind: 'world', main: new Bundle(game).main, files: Object.fromEntries(files) };
}

async function build(source: Source): Promise<Build<Compiled>> {
  const { main, files } = source;
  const bytesOf = (path: string): Uint8Array => {
    const content = files[path] ?? '';
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  };
  const folder = { list: listingOf(Object.keys(files)), read: async (path: string) => bytesOf(path) };
  const bytes = (await gather(main, bytesOf(main), folder))?.bytes ?? bytesOf(main);
  const loaded = loadStory(bytes);
  const { story } = loaded;
  const mistakes = loaded.mistakes.map((mistake) => ({ ...mistake, file: mistake.file ?? main }));
  if (!story) return { source, bytes, mistakes, workingTitle: titleIn(String(files[main])) };
  const about = { title: story.title, ifid: aboutStory(loaded.source).ifid };
  return { source, bytes, mistakes, about, compiled: { ...loaded, story } };
}

function titleIn(text: string): string | undefined {
  const [scrap] = sketchOf(text).branches.find(({ key }) => key?.name === 'title')?.scraps ?? [];
  if (!scrap || scrap.isInFlow) return undefined;
  return unquoted(oneLine(text.slice(scrap.from, scrap.to))).slice(0, LONGEST_TITLE) || undefined;
}
