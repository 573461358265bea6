/** What a page's text says of its story (the Twine 2 HTML output specification, and Twine 1's). The engine has no DOM. */
import { decodeHTML } from 'entities/decode';
import { oneLine } from '../../text.ts';
import type { KeptFormat } from './protocol.ts';

const LONGEST_NAME = 200;
const LONGEST_BLURB = 1000;

/** A tag's attributes, of which a value may hold `>`. It is bounded, so that a file of unclosed tags is read quickly. */
const ATTRIBUTES = `((?:[^<>"']|"[^"]{0,2000}"|'[^']{0,2000}'){0,2000})>`;

/** The titles that servers and download sites give a page in place of the file that was asked for. */
const ERROR_TITLE =
  /^(error\W*)?[45]\d\d(\W*$|\W+(error|not|page|file|forbidden|unauthori|bad|internal|service|gateway|too many|unavailable|gone))|^(the )?((page|file|object|site|resource) )?not found( [·|–-] |\W*$)|^(error|forbidden|access denied|just a moment|attention required|bad gateway|service unavailable|internal server error|moved permanently)( [·|–-] |!? \| |\W*$)|^index of \//i;

interface Tag {
  attributes: Record<string, string | undefined>;
  /** Where its content starts. */
  end: number;
}

export interface Facts {
  title?: string;
  author?: string;
  blurb?: string;
  ifid?: string;
}

export function factsIn(html: string): Facts {
  const data = storyDataIn(html)?.attributes;
  const metas = [...tagsIn(html, 'meta')].map(({ attributes }) => attributes);
  const meta = (name: string): string | undefined =>
    metas.find((tag) => (tag.name ?? tag.property)?.toLowerCase() === name)?.content;
  const ifid = data?.ifid ?? meta('ifiction:ifid') ?? /UUID:\/\/([\w-]+)\/\//.exec(html)?.[1];
  return {
    title: shortened(data?.name) ?? shortened(passageIn(html, 'StoryTitle')) ?? titleIn(html),
    author: shortened(passageIn(html, 'StoryAuthor')?.replace(/^by\s+/i, '')) ?? shortened(meta('author')),
    blurb: shortened(passageIn(html, 'StorySubtitle') ?? meta('description'), LONGEST_BLURB),
    ifid: ifid && /^[\w-]{8,63}$/.test(ifid) ? ifid.toUpperCase() : undefined,
  };
}

/** Such as "SugarCube 2.37.3". */
export function formatNameIn(html: string): string | undefined {
  const data = storyDataIn(html)?.attributes;
  return shortened(`${data?.format ?? ''} ${data?.['format-version'] ?? ''}`);
}

/** Twine 1 does not name its format, but SugarCube names itself in a comment at the top. */
export function keptFormatIn(html: string): KeptFormat | undefined {
  const name = formatNameIn(html) ?? /SugarCube \(v\d/.exec(html.slice(0, 4096))?.[0] ?? '';
  const major = Number(/\d+/.exec(name)?.[0]);
  if (/^sugarcube/i.test(name) && major >= 2) return 'sugarcube';
  if (/^harlowe/i.test(name) && major >= 3) return 'harlowe';
  return /^chapbook/i.test(name) ? 'chapbook' : undefined;
}

export function isErrorPage(html: string): boolean {
  return ERROR_TITLE.test(titleIn(html) ?? shortened(contentOf(html, first(tagsIn(html, 'h1')))) ?? '');
}

/** Why a Twine file cannot be played, if it cannot. */
export function flawIn(html: string): string | undefined {
  const data = storyDataIn(html);
  if (data && !html.includes('</tw-storydata>', data.end))
    return 'This Twine story is cut short. The download may have failed.';
  // An archive has the story's own script, which is not of a type that a browser runs.
  const runs = [...tagsIn(html, 'script')].some(({ attributes }) => attributes.type !== 'text/twine-javascript');
  if (data && !runs)
    return 'This is a Twine archive, which has passages but nothing to play them. In Twine, choose Publish to File.';
  return undefined;
}

/** A format's own script may mention the tag, but gives it no name. */
function storyDataIn(html: string): Tag | undefined {
  for (const tag of tagsIn(html, 'tw-storydata')) if (tag.attributes.name !== undefined) return tag;
  return undefined;
}

function titleIn(html: string): string | undefined {
  return shortened(contentOf(html, first(tagsIn(html, 'title'))));
}

/** The words of a passage, without markup. One that is a program has none to give. */
function passageIn(html: string, name: string): string | undefined {
  const found = new RegExp(`<(?:tw-passagedata [^<>]{0,200}?name|div [^<>]{0,200}?tiddler)="${name}"`).exec(html);
  const source = found && contentOf(html, first(tagsIn(html, '(?:tw-passagedata|div)', found.index)));
  if (!source || /<<|\$\w|\(\w+:/.test(source)) return undefined;
  return source
    .replace(/<[^<>]*>|\\n/g, ' ')
    .replace(/\[\[([^\]|]*?)(?:(?:\||->)[^\]]*)?\]\]|''|\/\//g, '$1')
    .trim();
}

function* tagsIn(html: string, name: string, from = 0): Generator<Tag> {
  const pattern = new RegExp(`<${name}(?=[\\s>])${ATTRIBUTES}`, 'gi');
  pattern.lastIndex = from;
  for (const { 0: whole, 1: inside = '', index } of html.matchAll(pattern)) {
    const pairs = [...inside.matchAll(/([\w:-]{1,50})\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g)];
    const attributes = pairs.map(([, key = '', ...values]) => [key.toLowerCase(), decodeHTML(values.join(''))]);
    yield { attributes: Object.fromEntries(attributes), end: index + whole.length };
  }
}

function first([tag]: Iterable<Tag>): Tag | undefined {
  return tag;
}

function contentOf(html: string, tag: Tag | undefined): string | undefined {
  return tag && decodeHTML(html.slice(tag.end, tag.end + 2 * LONGEST_BLURB).split('<', 1)[0] ?? '');
}

function shortened(text: string | undefined, longest: number = LONGEST_NAME): string | undefined {
  return oneLine(text ?? '').slice(0, longest) || undefined;
}
