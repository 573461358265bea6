import { isBundleWith } from '../../formats/bundle-signature.ts';
import { decodeText } from '../../formats/text-file.ts';

/** The first entry in the zip that is made of a story's folder. */
export const BUNDLE_LABEL = 'inglenook-web';
/** The passages follow megabytes of script and fonts at most. */
const REACH = 2 ** 24;

export function isBundle(bytes: Uint8Array): boolean {
  return isBundleWith(BUNDLE_LABEL, bytes);
}

/** Twine 2 keeps its passages in the first element, and Twine 1 in the second. */
export function isTwine(bytes: Uint8Array): boolean {
  const textOf = (length: number): string => decodeText(bytes.subarray(0, length));
  return /^\s*</.test(textOf(2048)) && /<tw-storydata\s|<div id="store-?area"/i.test(textOf(REACH));
}

/** Any other page is a story only as part of a folder: by itself it is more likely a download that failed. */
export function looksLikeWebStory(bytes: Uint8Array): boolean {
  return isBundle(bytes) || isTwine(bytes);
}
