/** What part a file may play in an entry, from its name and as little of it as will tell. */
import { isBlorb } from '../../formats/blorb.ts';
import { isResourceBlorb } from '../../formats/resource-blorb.ts';
import { decodeText } from '../../formats/text-file.ts';
import { KINDS, likelyKindOf } from '../../kinds.ts';
import { readGameFile } from '../game-file.ts';
import { extensionOf } from '../papers/protocol.ts';
import { otherSystemByName, otherSystemOf, whyProgramIsNotRun, writtenFor } from '../unplayable.ts';
import { isPage, isSupport, paperFormOf } from './names.ts';

export interface LazyFile {
  /** Through any zips on the way. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export type Role =
  /** A game in one file, or what is meant for one. */
  | 'story'
  /** A story file as a script, which is how Parchment and Quixe are given it. */
  | 'encoded'
  /** A game's text, which may name other files. */
  | 'source'
  /** A file that a source names. */
  | 'part'
  /** A page that a kind knows by its content. */
  | 'story-page'
  | 'scripted-page'
  | 'plain-page'
  /** A story for another system. */
  | 'foreign'
  | 'program'
  /** It only says where the game is. */
  | 'link'
  /** A Blorb of pictures or sounds. */
  | 'resources'
  | 'other';

export interface Judgement {
  role: Role;
  /** Why it does not play. */
  reason?: string;
}

export interface FoundFile extends LazyFile, Judgement {}

const ENCODED = /\.(z[1-8]|ulx|[gz]?blorb)\.js$/i;
const BASE_64 = /['"][A-Za-z0-9+/]{64}/;
const SHORTCUT = /\.(url|webloc)$/i;
const ADDRESS = /https?:\/\/[^\s"'<>]{1,200}/i;
/** A page that is larger, or has more to say, is something besides a link. */
const LONGEST_LINK = { bytes: 2 ** 14, text: 1200 };

/** The name is enough to go by, so the file need not be looked at. */
export function judgeByName(path: string): Judgement | undefined {
  const system = otherSystemByName(path);
  if (system) return { role: 'foreign', reason: writtenFor(system) };
  const reason = whyProgramIsNotRun(path);
  if (reason) return { role: 'program', reason };
  if (ENCODED.test(path)) return { role: 'encoded' };
  return isSupport(path) || (paperFormOf(path) && !isPage(path)) ? { role: 'other' } : undefined;
}

/** `start` is the file's first few thousand bytes. */
export async function judge(file: LazyFile, start: Uint8Array): Promise<Judgement> {
  const { path } = file;
  if (isPage(path)) return judgePage(await file.read());
  if (SHORTCUT.test(path)) return linkIn(decodeText(start).replace(/<!DOCTYPE[^>]*>/, '')) ?? { role: 'other' };
  const system = start.includes(0) ? otherSystemOf(start) : undefined;
  if (system) return { role: 'foreign', reason: writtenFor(system) };
  if (isBlorb(start)) return { role: isResourceBlorb(start) ? 'resources' : 'story' };
  const kind = likelyKindOf(path);
  if (kind?.mediaType || /^(blorb|blb|z6)$/.test(extensionOf(path))) return { role: 'story' };
  if (kind) return { role: kind.recognises(await file.read()) ? 'source' : 'other' };
  const mayBeStory = KINDS.some(({ mediaType, recognises }) => mediaType && recognises(start));
  return { role: mayBeStory && (await opens(await file.read())) ? 'story' : 'other' };
}

/** A signature is only a glance: any picture passes for a character card, and many a binary file for Z-code. */
export async function opens(bytes: Uint8Array): Promise<boolean> {
  try {
    await readGameFile(bytes).open({ seed: 0, seedChosen: false, options: {} });
    return true;
  } catch {
    return false;
  }
}

/** The story in an `encoded` file. If there is none, the file is given as it is. */
export function decoded(script: Uint8Array): Uint8Array {
  const text = decodeText(script);
  const from = text.search(BASE_64);
  try {
    const binary = atob(text.slice(from + 1, text.indexOf(text.charAt(from), from + 1)));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    return script;
  }
}

function judgePage(bytes: Uint8Array): Judgement {
  if (KINDS.some(({ mainFiles, recognises }) => mainFiles?.test('.html') && recognises(bytes)))
    return { role: 'story-page' };
  const text = decodeText(bytes);
  const link = bytes.length <= LONGEST_LINK.bytes ? onlyLinkIn(text) : undefined;
  return link ?? { role: /<script\b|\son(click|load)\s*=/i.test(text) ? 'scripted-page' : 'plain-page' };
}

function onlyLinkIn(page: string): Judgement | undefined {
  const moved =
    /(?:http-equiv=["']?refresh[^>]*?url=|location(?:\.href\s*=|\s*=|\.replace\()\s*)["']?(https?:[^\s"'>]+)/i;
  const leadsWithin = /<(a\b[^>]*\bhref|(script|iframe)\b[^>]*\bsrc)=(?!["']?(https?:|mailto:|\/\/))/i;
  if (leadsWithin.test(page)) return undefined;
  const words = page.replace(/<(style|script)\b.*?<\/\1>|<[^>]*>/gis, '').replace(/\s+/g, ' ');
  if (words.length > LONGEST_LINK.text) return undefined;
  const [, target] =
    moved.exec(page) ??
    (/<script\b/i.test(page) ? [] : /<(?:a|iframe)\b[^>]*\b(?:href|src)=["']?(https?:[^\s"'>]+)/i.exec(page)) ??
    [];
  return linkIn(target ?? '');
}

function linkIn(text: string): Judgement | undefined {
  const [address] = ADDRESS.exec(text) ?? [];
  return address
    ? { role: 'link', reason: `This is only a link to a game that is played online, at ${address}` }
    : undefined;
}
