/** What a new story can start from. */
import { decodeText } from '../../formats/text-file.ts';
import { KINDS, likelyKindOf } from '../../kinds.ts';
import { BUNDLED_GAMES } from '../../library/bundled.ts';
import { download } from '../../library/download.ts';
import { type Fetching, fetchAddress, fetchGame } from '../../library/fetch-game.ts';
import { readShelf } from '../../library/shelf.ts';
import { authoringOf } from '../authoring-of.ts';
import type { Source } from '../protocol.ts';
import type { Beginning, Startable } from './protocol.ts';

export async function startable(): Promise<Startable> {
  const kinds = KINDS.filter(({ authoring }) => authoring).map(async ({ id }) => {
    const { name, pitch } = await authoringOf(id);
    return { id, name, pitch };
  });
  const bundled = BUNDLED_GAMES.filter(({ path }) => likelyKindOf(path)?.authoring);
  return { kinds: await Promise.all(kinds), bundled: bundled.map(({ id, title }) => ({ id, title })) };
}

export async function sourceFor(beginning: Beginning, fetching: Fetching): Promise<Source> {
  switch (beginning.type) {
    case 'source':
      return beginning.source;
    case 'template':
      return (await authoringOf(beginning.kind)).template();
    case 'library': {
      const [gameId = ''] = beginning.gameIds;
      const shelf = await readShelf(fetching.library);
      const { file, name } = await fetchGame({ type: 'library', gameId }, shelf, fetching);
      const path = shelf.games.find(({ id }) => id === gameId)?.paths?.[0];
      return (await authoringOf(file.kind.id)).sourceOf(file.bytes, path?.split('/').at(-1) ?? name);
    }
    case 'bundled': {
      const { file, name } = await fetchAddress(beginning.id, fetching);
      const authoring = await authoringOf(file.kind.id);
      const copy = authoring.asNewWork(await authoring.sourceOf(file.bytes, name));
      const path = BUNDLED_GAMES.find(({ id }) => id === beginning.id)?.walkthrough;
      if (!path) return copy;
      const walkthrough = decodeText(await download(new URL(path, fetching.base), fetching.onProgress));
      return { ...copy, files: { ...copy.files, 'tests/walkthrough.txt': walkthrough } };
    }
  }
}
