/** Tags of the form `# name: value`, as Inky's web template has made customary. */
import { fieldsIn } from '../../formats/json.ts';
import { COMPILED } from './signature.ts';
import { beforeKnots, withoutComments } from './source-text.ts';

export interface Tag {
  /** In lower case. */
  name: string;
  value: string;
}

/** A tag as it stands in a file. From a `{`, its value is worked out in play. */
export interface WrittenTag extends Tag {
  /** Of its value, in source. */
  at: number;
}

export const PICTURE_TAGS: readonly string[] = ['image', 'cover'];
export const SOUND_TAGS: readonly string[] = ['audio', 'audioloop'];

export function readTag(tag: string): Tag {
  const [name = '', ...value] = tag.split(':');
  return { name: name.trim().toLowerCase(), value: value.join(':').trim() };
}

export function isWorkedOut({ value }: Tag): boolean {
  return value.includes('{');
}

/** Of a file, source or compiled. */
export function tagsIn(text: string): WrittenTag[] {
  return COMPILED.test(text) ? compiledTags(compiledFields(text)?.root) : sourceTags(withoutComments(text));
}

/** Those that name a picture or a sound. */
export function fileTagsIn(text: string): WrittenTag[] {
  return tagsIn(text).filter(({ name, value }) => value !== '' && [...PICTURE_TAGS, ...SOUND_TAGS].includes(name));
}

/** Those before the first knot, which speak of the whole story. */
export function topTagsIn(text: string): WrittenTag[] {
  if (COMPILED.test(text)) return compiledTags(Object(compiledFields(text)?.root)[0]);
  return sourceTags(beforeKnots(text));
}

/** Without what Inky's export puts around it. */
export function compiledJson(text: string): string {
  return text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
}

function compiledFields(text: string): Record<string, unknown> | undefined {
  return fieldsIn(compiledJson(text));
}

/** One ends at the next, at a divert, or at the end of a choice's brackets or of the alternative that it is in. */
function sourceTags(source: string): WrittenTag[] {
  const found = source.matchAll(/(?<!\\)(#[ \t]*(\w+)[ \t]*:[ \t]*)((?:\\.|\{[^}\n]*\}|(?!->)[^#\n\]|}])*)/g);
  return Array.from(found, ({ 1: start = '', 2: name = '', 3: value = '', index }) => ({
    name: name.toLowerCase(),
    value: value.replace(/\\(.)/g, '$1').trim(),
    at: index + start.length,
  }));
}

/** Up to version 20 a tag is `{"#": text}`. From 21 it is whatever is printed between `"#"` and `"/#"`. */
function compiledTags(root: unknown): WrittenTag[] {
  const tags: string[] = [];
  const pending = [root];
  for (const node of pending) {
    if (typeof node !== 'object' || node === null) continue;
    const members = Object.values(node);
    if ('#' in node) tags.push(String(node['#']));
    for (const [index, member] of members.entries()) {
      if (member === '#') tags.push(String(members[index + 1]).slice(1) + (members[index + 2] === '/#' ? '' : '{'));
      else if (typeof member === 'object') pending.push(member);
    }
  }
  return tags.map((tag) => ({ ...readTag(tag), at: 0 }));
}
