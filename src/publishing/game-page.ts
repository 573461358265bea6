import { PACKED } from '../engine/library/protocol.ts';
import { type GameToPack, storageOf } from './game.ts';

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Makes the site's page one game's own. store/packed.ts reads the tag. */
export function gamePage(sitePage: string, game: GameToPack, address: string, usesModel: boolean): string {
  const title = escaped(game.title);
  const data = `data-address="${escaped(address)}" data-storage="${escaped(storageOf(game))}"${usesModel ? ' data-model' : ''}`;
  return sitePage
    .replace(/<link rel="manifest"[^>]*>/, '')
    .replace(/<title>.*<\/title>/, () => `<title>${title}</title><meta name="${PACKED}" content="${title}" ${data}>`);
}
