/**
 * Reads zips, believing nothing that they say of themselves. Sections are those of PKWARE's APPNOTE. fflate's own reader
 * lets entries share their bytes, and inflates to the end of an entry whatever size it declared.
 */
import CRC32 from 'crc-32';
import { Inflate, inflateSync } from 'fflate';
import { ascii, viewOf } from '../bytes.ts';
import { Problem } from '../problem.ts';
import { count } from '../text.ts';

const MAX_UNPACKED_MEGABYTES = 512;
/** A zip that is read in parts may unpack to this many times its size, if that is more. */
const MAX_SWELLING = 8;
const MAX_DIRECTORY_MEGABYTES = 64;
/** Of zips within zips, counting the outermost. */
const DEEPEST_ZIP = 4;
/** As many as the original format can count. */
const MAX_ENTRIES = 65_535;

/** Deflate can swell about a thousandfold, so this is inflated between one look at the size and the next. */
const STEP = 2 ** 14;
/** Twice the longest block that gives nothing until it is whole. */
const LONGEST_BARREN_RUN = 2 ** 17;

/** Where the fields lie in each record (4.3.7 to 4.3.16). `fixed` is its length without names and comments. */
const LOCAL = { mark: 'PK\x03\x04', nameLength: 26, extraLength: 28, fixed: 30, longest: 30 + 2 * 0xffff };
const CENTRAL = {
  mark: 'PK\x01\x02',
  flags: 8,
  method: 10,
  crc: 16,
  packedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  local: 42,
  fixed: 46,
};
const END = { mark: 'PK\x05\x06', entries: 10, directory: 16, fixed: 22, longestComment: 0xffff };
const LOCATOR_64 = { mark: 'PK\x06\x07', end: 8, fixed: 20 };
const END_64 = { entries: 32, directory: 48, fixed: 56 };
/** A field with this value has its true one in the extra field with this tag (4.5.3). */
const WIDENED = { value: 0xffff_ffff, tag: 1 };

/** The upper half of code page 437, in which a name is unless it is UTF-8 (appendix D). `TextDecoder` lacks it. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const ENCRYPTED = 1;
const STORED = 0;
const DEFLATED = 8;

export interface ZipEntry {
  path: string;
  /** Once unpacked. */
  size: number;
  /** Throws a `Problem` that names the entry, unless it has the size and the checksum that the zip states. */
  unpack(): Uint8Array;
}

/** Gives some bytes of a file that may be larger than memory. */
export type ReadPart = (from: number, to: number) => Promise<Uint8Array>;

/** Nothing of it is read until it is unpacked. */
export interface UnreadZipEntry extends Omit<ZipEntry, 'unpack'> {
  unpack(): Promise<Uint8Array>;
}

interface Packed {
  path: string;
  size: number;
  method: number;
  locked: boolean;
  crc: number;
  packedSize: number;
  /** Where its local header is. */
  from: number;
}

export function isZip(bytes: Uint8Array): boolean {
  return ascii(bytes, 0, LOCAL.mark.length) === LOCAL.mark;
}

/** What an operating system or a tool leaves in folders, and no one means to bring. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.[^./]|__MACOSX\/|node_modules\/|Icon\r$|Thumbs\.db$|desktop\.ini$)|\/$/.test(path);
}

/** The files that are not litter, in the zip's order. Nothing is unpacked until it is asked for. */
export function listZip(zip: Uint8Array, allowance: ZipAllowance = new ZipAllowance()): ZipEntry[] {
  const entries = unlessDamaged(() => directoryOf(zip, 0));
  return admit(entries, zip.length, allowance).map(([entry, end]) => ({
    path: entry.path,
    size: entry.size,
    unpack: () => unpackOrExplain(entry, zip.subarray(entry.from, end)),
  }));
}

/** As `listZip`, but holds only the zip's directory, and then only the entry that is being unpacked. */
export async function listZipInParts(size: number, read: ReadPart, allowance: ZipAllowance): Promise<UnreadZipEntry[]> {
  const nearEnd = Math.max(0, size - END.longestComment - END.fixed - LOCATOR_64.fixed - END_64.fixed);
  const ending = await read(nearEnd, size);
  const start = Math.min(nearEnd, unlessDamaged(() => endOf(ending, nearEnd)).directory);
  if (size - start > MAX_DIRECTORY_MEGABYTES * 2 ** 20) throw damaged();
  const tail = await read(start, size);
  const entries = unlessDamaged(() => directoryOf(tail, start));
  return admit(entries, size, allowance).map(([entry, end]) => ({
    path: entry.path,
    size: entry.size,
    unpack: async () =>
      unpackOrExplain(entry, await read(entry.from, Math.min(end, entry.from + LOCAL.longest + entry.packedSize))),
  }));
}

/** Each entry that is not litter, with where it must end. It may have only the bytes up to the next, so no two share any. */
function admit(entries: Packed[], size: number, allowance: ZipAllowance): [entry: Packed, end: number][] {
  allowance.spend(entries);
  const starts = entries.map(({ from }) => from).sort((a, b) => a - b);
  const ends = new Map(starts.map((from, index) => [from, starts[index + 1] ?? size]));
  if (ends.size < starts.length) throw damaged();
  return entries.filter(({ path }) => !isLitter(path)).map((entry) => [entry, ends.get(entry.from) ?? size]);
}

function unpackOrExplain(entry: Packed, own: Uint8Array): Uint8Array {
  return unlessDamaged(() => unpack(entry, own), entry.path);
}

/** The limits of one zip, which several may be made to share. */
export class ZipAllowance {
  #entries = 0;
  #bytes = 0;
  readonly #megabytes: number;

  /** A zip that is read in parts gives its own size. */
  constructor(size: number = 0) {
    this.#megabytes = Math.max(MAX_UNPACKED_MEGABYTES, Math.floor((MAX_SWELLING * size) / 2 ** 20));
  }

  /** What is refused costs nothing. */
  spend(entries: readonly { size: number }[]): void {
    const bytes = entries.reduce((sum, { size }) => sum + size, this.#bytes);
    checkCount(this.#entries + entries.length);
    if (bytes > this.#megabytes * 2 ** 20) {
      throw new Problem(`This zip is too large: unpacked, it may be up to ${this.#megabytes} MB.`);
    }
    this.#entries += entries.length;
    this.#bytes = bytes;
  }
}

export function checkZipDepth(depth: number): void {
  if (depth > DEEPEST_ZIP) throw new Problem(`Zips are opened only ${DEEPEST_ZIP} deep. Unpack this one yourself.`);
}

function checkCount(entries: number): void {
  if (entries > MAX_ENTRIES) throw new Problem(`This zip is too large: it may hold ${count(MAX_ENTRIES, 'file')}.`);
}

function isMarked(bytes: Uint8Array, at: number, { mark }: { mark: string }): boolean {
  return at >= 0 && ascii(bytes, at, mark.length) === mark;
}

/** How many entries there are, and where they are listed. `tail` is the zip from `start` on. */
function endOf(tail: Uint8Array, start: number): { length: number; directory: number } {
  const view = viewOf(tail);
  const wide = (at: number): number => Number(view.getBigUint64(at, true));
  let end = tail.length - END.fixed;
  for (const earliest = Math.max(0, end - END.longestComment); !isMarked(tail, end, END); end--) {
    if (end <= earliest) throw damaged();
  }
  const locator = end - LOCATOR_64.fixed;
  if (!isMarked(tail, locator, LOCATOR_64))
    return { length: view.getUint16(end + END.entries, true), directory: view.getUint32(end + END.directory, true) };
  const end64 = wide(locator + LOCATOR_64.end) - start;
  return { length: wide(end64 + END_64.entries), directory: wide(end64 + END_64.directory) };
}

function directoryOf(tail: Uint8Array, start: number): Packed[] {
  const view = viewOf(tail);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  const { length, directory } = endOf(tail, start);
  let next = directory - start;
  checkCount(length);

  return Array.from({ length }, (): Packed => {
    const at = next;
    const extra = at + CENTRAL.fixed + short(at + CENTRAL.nameLength);
    const comment = extra + short(at + CENTRAL.extraLength);
    next = comment + short(at + CENTRAL.commentLength);
    const [size = 0, packedSize = 0, from = 0] = widened(
      [CENTRAL.size, CENTRAL.packedSize, CENTRAL.local].map((field) => long(at + field)),
      viewOf(tail.subarray(extra, comment)),
    );
    if (!isMarked(tail, at, CENTRAL)) throw damaged();
    return {
      path: pathIn(tail.subarray(at + CENTRAL.fixed, extra)),
      size,
      method: short(at + CENTRAL.method),
      locked: (short(at + CENTRAL.flags) & ENCRYPTED) !== 0,
      crc: long(at + CENTRAL.crc),
      packedSize,
      from,
    };
  });
}

/** Each extra field is a tag and a length, of two bytes each, and then its data. */
function widened(fields: number[], extras: DataView): number[] {
  if (!fields.includes(WIDENED.value)) return fields;
  let at = 0;
  while (extras.getUint16(at, true) !== WIDENED.tag) at += 4 + extras.getUint16(at + 2, true);
  let taken = 0;
  return fields.map((field) =>
    field === WIDENED.value ? Number(extras.getBigUint64(at + 4 + 8 * taken++, true)) : field,
  );
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Against the specification, some tools write UTF-8 without saying so, and some of Windows's write backslashes. */
function pathIn(name: Uint8Array): string {
  let path: string;
  try {
    path = utf8.decode(name);
  } catch {
    path = Array.from(name, (code) => CP437[code - 0x80] ?? String.fromCharCode(code)).join('');
  }
  return path.replaceAll('\\', '/');
}

/** `own` starts with the entry's local header. */
function unpack({ path, size, packedSize, crc, method, locked }: Packed, own: Uint8Array): Uint8Array {
  if (locked) throw new Problem('This zip is locked with a password. Unpack it, and open what is inside.');
  if (method !== STORED && method !== DEFLATED) {
    throw new Problem(
      'This zip is compressed in a way that Inglenook cannot read. Unpack it, and open what is inside.',
    );
  }
  const header = viewOf(own);
  const start = LOCAL.fixed + header.getUint16(LOCAL.nameLength, true) + header.getUint16(LOCAL.extraLength, true);
  const bytes = own.subarray(start, start + packedSize);
  if (!isZip(own) || bytes.length < packedSize) throw damaged(path);
  const unpacked = method === STORED ? new Uint8Array(bytes) : inflated(bytes, size);
  if (unpacked.length !== size || CRC32.buf(unpacked) >>> 0 !== crc) throw damaged(path);
  return unpacked;
}

function inflated(packed: Uint8Array, size: number): Uint8Array {
  // Setting up a stream costs far more than a small file does. The spare byte shows if there was more.
  if (packed.length <= STEP) return inflateSync(packed, { out: new Uint8Array(size + 1) });
  const whole = new Uint8Array(size);
  let filled = 0;
  let barren = 0;
  const inflate = new Inflate((piece) => {
    // fflate hoards whatever follows the end of the data, copying it all at each step.
    barren = piece.length > 0 ? 0 : barren + STEP;
    if (filled + piece.length > size || barren > LONGEST_BARREN_RUN) throw new RangeError('The data outruns its size');
    whole.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP) {
    inflate.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  }
  return whole.subarray(0, filled);
}

/** Reading past the end throws, as does data that is not deflate. */
function unlessDamaged<T>(read: () => T, path?: string): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Problem ? error : damaged(path);
  }
}

function damaged(path?: string): Problem {
  const what = path === undefined ? 'it is truncated or corrupt' : `“${path}” in it is corrupt`;
  return new Problem(`This zip is damaged: ${what}. The download may have failed.`);
}
