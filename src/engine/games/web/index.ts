import { decodeText } from '../../formats/text-file.ts';
import type { OpenGame } from '../../game.ts';
import { siteIn } from './bundle.ts';
import { type Facts, factsIn } from './markup.ts';
import { WebGame } from './web-game.ts';

export { gather } from './gather.ts';

export const open: OpenGame = (bytes, { seed }) => new WebGame(siteIn(bytes), seed);

export function about(bytes: Uint8Array): Facts {
  const { main, files } = siteIn(bytes);
  const facts = factsIn(decodeText(files.get(main)?.() ?? new Uint8Array()));
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
}
