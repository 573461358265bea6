/** The files that an author takes from the studio. Each rejects with an error whose message is for them. */
import type { Source } from '../../engine/studio/protocol.ts';
import { offerDownload } from '../download.ts';
import { Explained } from '../explained.ts';
import { keepVersion } from './project.ts';
import { slugOf } from './slug.ts';
import { stories } from './stories.ts';

export type Edition = 'site' | 'page' | 'source';

/** Gives the file's name. It is made from the source in hand, so it works when storage does not. */
export async function publish(edition: Edition, source: Source, title: string): Promise<string> {
  const file = edition === 'source' ? await stories.sourceFile(source, slugOf(title)) : await packed(edition, source);
  offerDownload(file.name, file);
  return file.name;
}

async function packed(edition: 'site' | 'page', source: Source): Promise<File> {
  const { bytes, about } = await stories.build(source);
  if (!about) throw new Explained('The story has a mistake, so it cannot be played yet.');
  const { singleFile, zipForItch } = await import('../../publishing/in-page.ts');
  const file = await (edition === 'site' ? zipForItch : singleFile)({ ...about, bytes, kind: source.kind });
  await keepVersion('Published', 'Published');
  return file;
}
