import { isBundleWith } from '../../formats/bundle-signature.ts';
import { decodeText } from '../../formats/text-file.ts';

/** Of the zip that is made of a story's several files. Its first entry has this name, and is stored as it is. */
export const BUNDLE_LABEL = 'inglenook-ink';

/** Compiled JSON, by itself or as Inky's export wraps it. A tool that sorts keys leaves the version first too. */
export const COMPILED = /^\s*(var storyContent\s*=\s*)?\{\s*"inkVersion"/;

/** Any prose is valid Ink, so it takes a line that a walkthrough would not have. */
const SOURCE = /-> ?(END|DONE) *$|^(INCLUDE .*\.ink|(VAR|LIST) \w+ ?=|[*+][ \t*+]*\[[^\]\n]{2,}\] *(->|$))/m;
const KNOT = /^[ \t]*==+ *(\w+)[ =]*$/m;

export function isBundle(bytes: Uint8Array): boolean {
  return isBundleWith(BUNDLE_LABEL, bytes);
}

export function looksLikeInk(bytes: Uint8Array): boolean {
  const text = decodeText(bytes.subarray(0, 2 ** 20));
  if (isBundle(bytes) || COMPILED.test(text)) return true;
  // A zip, a web page, a read-me or another kind's file may quote some Ink.
  if (/\0|```|^\s*(<(!|html)|\{\s*")|(^|\n)(rooms|opening|scenario):/i.test(text)) return false;
  return SOURCE.test(text) || RegExp(`-> ?${KNOT.exec(text)?.[1] ?? 'END'}$`, 'm').test(text);
}
