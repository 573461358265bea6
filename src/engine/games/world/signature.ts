import { isBundleWith } from '../../formats/bundle-signature.ts';
import { decodeText } from '../../formats/text-file.ts';

/** A top-level key that only a world story has, in YAML or in JSON. The file need not parse. */
const WORLD_KEY = /^(?:["']?(?:rooms|things)["']?[ \t]*:)|[{,]\s*"rooms"\s*:|^include:[^:]*\.ya?ml/m;

/** The first entry in the zip that is made of a story's several files. */
export const BUNDLE_LABEL = 'inglenook-world';

export function isBundle(bytes: Uint8Array): boolean {
  return isBundleWith(BUNDLE_LABEL, bytes);
}

export function looksLikeWorldStory(bytes: Uint8Array): boolean {
  if (isBundle(bytes)) return true;
  const text = decodeText(bytes.subarray(0, 16 * 1024 * 1024));
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these mark a binary file
  return !/[\x01-\x08]/.test(text.slice(0, 64)) && WORLD_KEY.test(text);
}
