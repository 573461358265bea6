/** Lists all that the player brought, zips within zips too, holding no more than one file and the zips around it. */
import { zipSync } from 'fflate';
import { ascii } from '../../bytes.ts';
import { checkZipDepth, isLitter, listZipInParts, type ReadPart, ZipAllowance } from '../../formats/zip.ts';
import { KINDS, type Kind, likelyKindOf } from '../../kinds.ts';
import { Problem } from '../../problem.ts';
import { checkGameSize } from '../game-file.ts';
import { foldersOf, gatherAmong, gatherEach } from '../gather.ts';
import type { BroughtFile } from '../protocol.ts';
import { type FoundFile, judge, judgeByName, type LazyFile, opens, type Role } from './roles.ts';

const GLANCE = 2 ** 16;
const READ_AHEAD = 2 ** 17;
const LONGEST_NAME = 1000;
const LARGEST_SCRIPT = 2 ** 20;

/** Hears of each file before it is looked at, and may throw to end the survey. */
export type Watch = (path: string) => void;

interface Surveyed extends LazyFile {
  readPart: ReadPart;
}

export class Survey {
  /** By depth, the last file that was unpacked to be read in parts. */
  readonly #unpacked: { path: string; bytes: Promise<Uint8Array> }[] = [];
  #ahead?: { zip: Surveyed; from: number; bytes: Uint8Array };
  readonly #watch: Watch;

  constructor(watch: Watch) {
    this.#watch = watch;
  }

  async of(brought: readonly BroughtFile[]): Promise<FoundFile[]> {
    const found: FoundFile[][] = [];
    for (const { path, file } of brought.filter((each) => !isLitter(each.path))) {
      const readPart: ReadPart = async (from, to) => new Uint8Array(await file.slice(from, to).arrayBuffer());
      const read = withinLimit(file.size, () => readPart(0, file.size));
      found.push(await this.#look({ path, size: file.size, read, readPart }, 1, new ZipAllowance(file.size)));
    }
    return this.#withSources(found.flat());
  }

  async #look(file: Surveyed, depth: number, allowance: ZipAllowance): Promise<FoundFile[]> {
    this.#watch(file.path);
    const named = judgeByName(file.path);
    if (named) return [{ ...file, ...named }];
    let entries: Surveyed[];
    try {
      const start = await file.readPart(0, GLANCE);
      if (ascii(start, 0, 2) !== 'PK' || (start[2] ?? 0xff) >= 8) return [{ ...file, ...(await judge(file, start)) }];
      if (KINDS.some(({ gather, recognises }) => gather && recognises(start))) return [{ ...file, role: 'story' }];
      entries = await this.#entriesOf(file, depth, allowance);
    } catch (error) {
      // Whoever tries it as a game will say why it cannot be read.
      const isMeant = /\.zip$/i.test(file.path) || depth === 1 || likelyKindOf(file.path) !== undefined;
      return [{ ...file, role: isMeant ? 'story' : 'other', read: () => Promise.reject(error) }];
    }
    const held: FoundFile[][] = [];
    for (const entry of entries) held.push(await this.#look(entry, depth + 1, allowance));
    const inside = held.flat();
    const beside = await gamesBesideClaim(file.path, inside);
    return beside ? [{ ...file, role: 'story' }, ...beside] : inside;
  }

  async #entriesOf(zip: Surveyed, depth: number, allowance: ZipAllowance): Promise<Surveyed[]> {
    checkZipDepth(depth);
    const entries = await listZipInParts(zip.size, this.#readingAhead(zip), allowance);
    if (entries.length === 0) throw new Problem('This zip is empty.');
    return entries.map(({ path: own, size, unpack }) => {
      const path = `${zip.path}/${own}`;
      const unpackWithin = withinLimit(size, unpack);
      const held = (): Promise<Uint8Array> | undefined =>
        this.#unpacked[depth]?.path === path ? this.#unpacked[depth].bytes : undefined;
      const readPart: ReadPart = async (from, to) => {
        const bytes = held() ?? unpackWithin();
        this.#unpacked[depth] = { path, bytes };
        return (await bytes).subarray(from, to);
      };
      return { path, size, read: () => held() ?? unpackWithin(), readPart };
    });
  }

  /** A read from a disk costs far more than a small file does. */
  #readingAhead(zip: Surveyed): ReadPart {
    return async (from, to) => {
      if (to - from > READ_AHEAD) return zip.readPart(from, to);
      let ahead = this.#ahead;
      if (ahead?.zip !== zip || from < ahead.from || to > ahead.from + ahead.bytes.length) {
        ahead = { zip, from, bytes: await zip.readPart(from, from + READ_AHEAD) };
        this.#ahead = ahead;
      }
      return ahead.bytes.subarray(from - ahead.from, to - ahead.from);
    };
  }

  /** A file that a source names is a part of that game, and nothing by itself. */
  async #withSources(files: FoundFile[]): Promise<FoundFile[]> {
    const folders = foldersOf(new Map(files.map(({ path, read }) => [path, read])));
    const mains = files.flatMap(({ path, role }) => (role === 'story' ? [] : path));
    const roles = new Map<string, Role>();
    for await (const { name, paths } of gatherEach(mains, folders)) {
      this.#watch(name);
      for (const path of paths) roles.set(path, path === name ? 'source' : 'part');
    }
    return files.map((file): FoundFile => {
      const role = roles.get(file.path) ?? file.role;
      if (role !== 'source') return { ...file, role };
      // It is gathered again when its turn comes, so that no two games are held at once.
      const read = async (): Promise<Uint8Array> => (await gatherAmong([file.path], folders))[0]?.bytes ?? file.read();
      return { ...file, role, read };
    });
  }
}

/**
 * A kind may claim a zip or a folder by the names in it, which a walkthrough or a page's scripts may share. If the claim
 * stands, this gives the other games that are there too.
 */
export async function gamesBesideClaim(root: string, files: FoundFile[]): Promise<FoundFile[] | undefined> {
  const nameOf = ({ path }: FoundFile): string => (root ? path.slice(root.length + 1) : path);
  const own = files.filter((file) => !/\.zip\//i.test(nameOf(file)));
  const claimant = claimantOf(own.map(nameOf));
  if (!claimant) return undefined;
  const others = files.filter(
    ({ path, role }) =>
      ['story', 'story-page', 'foreign'].includes(role) || (role === 'source' && likelyKindOf(path) !== claimant),
  );
  const games: FoundFile[] = [];
  for (const file of others) if (file.role !== 'source' || (await isGame(file, files))) games.push(file);
  if (games.length === 0 && !files.some(({ role }) => role === 'scripted-page')) return [];
  for (const file of own.filter(({ role, size }) => role === 'other' && size <= LARGEST_SCRIPT)) {
    const bytes = /\.(js|json|txt)$/i.test(file.path) ? await file.read().catch(() => undefined) : undefined;
    if (bytes && claimant.isPartOfGame?.(file.path, bytes)) return games;
  }
  return undefined;
}

/** Another program's settings may look like a source. */
async function isGame(source: FoundFile, files: FoundFile[]): Promise<boolean> {
  const folders = foldersOf(new Map(files.map(({ path, read }) => [path, read])));
  const isGathered =
    files.some(({ role }) => role === 'part') || (await gatherAmong([source.path], folders)).length > 0;
  return isGathered || opens(await source.read());
}

function claimantOf(names: string[]): Kind | undefined {
  const zip = zipSync(Object.fromEntries(names.map((name) => [name.slice(-LONGEST_NAME), new Uint8Array()])), { level: 0 });
  return KINDS.find(({ gather, recognises }) => !gather && recognises(zip));
}

function withinLimit(size: number, read: () => Promise<Uint8Array>): () => Promise<Uint8Array> {
  return async () => {
    checkGameSize(size);
    return read();
  };
}
