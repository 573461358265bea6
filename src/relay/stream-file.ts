/** One stream on disk. Its first frame says what it is, and each later one is an append. No file is kept open. */
import { randomBytes } from 'node:crypto';
import { type FileHandle, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Allowance } from './allowance.ts';
import { type Boundary, FILE_START, type Frames, frame, frameSize, PREFIX_SIZE, SUM_SIZE, unframe } from './frames.ts';
import { MB } from './limits.ts';

const FORMAT = 1;
export const PAGE_SIZE = MB;
export const UNFINISHED = '.unfinished';

const openFiles = new Allowance(32);

/** What its creator asked for. */
export interface Settings {
  contentType: string;
  ttlSeconds?: number;
  /** In milliseconds since 1970. */
  expiresAt?: number;
}

export interface Heading {
  settings: Settings;
  /** Never sent. It makes this stream's offsets unlike those of any other of its name. */
  secret: string;
  /** Where the appends begin. */
  start: Boundary;
}

export interface Stored extends Heading {
  size: number;
  modifiedAt: number;
}

export class Damage extends Error {}

export function newFile(settings: Settings, first?: Buffer): Heading & { bytes: Buffer } {
  const secret = randomBytes(16).toString('hex');
  const heading = frame(Buffer.from(JSON.stringify({ format: FORMAT, secret, settings })), FILE_START);
  const bytes = first ? Buffer.concat([heading.bytes, frame(first, heading.end).bytes]) : heading.bytes;
  return { settings, secret, start: heading.end, bytes };
}

/** It appears whole or not at all. */
export async function createFile(path: string, bytes: Buffer): Promise<void> {
  try {
    await withFile(path + UNFINISHED, 'w', async (file) => {
      await file.writeFile(bytes);
      await file.datasync();
    });
    await rename(path + UNFINISHED, path);
    await syncFolder(dirname(path));
  } catch (error) {
    await Promise.allSettled([rm(path + UNFINISHED), rm(path)]);
    throw error;
  }
}

export async function removeFile(path: string): Promise<void> {
  await rm(path, { force: true });
  await syncFolder(dirname(path));
}

/** A file's name is durable only once its folder is. Windows cannot sync a folder. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform !== 'win32') await withFile(folder, 'r', (file) => file.sync());
}

export function readHeading(path: string): Promise<Stored> {
  return withFile(path, 'r', async (file) => {
    const { size, mtimeMs } = await file.stat();
    const { payloads, end } = await framesAt(file, FILE_START, size, PREFIX_SIZE);
    const { format, secret, settings } = JSON.parse(payloads[0]?.toString() ?? '{}');
    if (format !== FORMAT) throw new Damage();
    return { settings, secret, start: end, size, modifiedAt: mtimeMs };
  });
}

/** Checks every frame, and cuts off a last write that was never finished, and so never acknowledged. */
export function findTail(path: string, start: Boundary): Promise<Boundary> {
  return withFile(path, 'r+', async (file) => {
    const { size } = await file.stat();
    let tail = start;
    while (tail.at < size) {
      const { end } = await framesAt(file, tail, size);
      if (end.at === tail.at) break;
      tail = end;
    }
    if (tail.at < size) {
      if (!(await isUnfinished(file, tail.at, size))) throw new Damage();
      await file.truncate(tail.at);
    }
    // A killed relay may have written what it never synced, and readers are about to be shown it.
    await file.datasync();
    return tail;
  });
}

/** A kill leaves part of a frame. A power cut may also leave a last frame with holes in it, or only zeros. */
async function isUnfinished(file: FileHandle, at: number, size: number): Promise<boolean> {
  const rest = await bytesAt(file, at, Math.min(size - at, PAGE_SIZE));
  if (rest.length < PREFIX_SIZE || at + (frameSize(rest) ?? 0) >= size) return true;
  for (let from = at; from < size; from += PAGE_SIZE) {
    if ((await bytesAt(file, from, PAGE_SIZE)).some((byte) => byte !== 0)) return false;
  }
  return true;
}

/** Resolves once the bytes would outlast a power cut. If it fails, none of them are left. */
export function writeAt(path: string, at: number, bytes: Buffer): Promise<void> {
  return withFile(path, 'r+', async (file) => {
    try {
      for (let done = 0; done < bytes.length; ) {
        done += (await file.write(bytes, done, bytes.length - done, at + done)).bytesWritten;
      }
      await file.datasync();
    } catch (error) {
      await file.truncate(at);
      throw error;
    }
  });
}

/** The whole frames of one page. `isBoundary` is asked before anything is taken for a frame. */
export function readPage(
  path: string,
  at: number,
  tail: number,
  isBoundary: (claimed: Boundary) => boolean,
): Promise<Frames | undefined> {
  return withFile(path, 'r', async (file) => {
    const before = await bytesAt(file, at - SUM_SIZE, SUM_SIZE);
    if (before.length < SUM_SIZE) throw new Damage();
    const from = { at, sum: before.readUInt32BE() };
    if (!isBoundary(from)) return undefined;
    const page = await framesAt(file, from, tail);
    if (page.payloads.length === 0) throw new Damage();
    return page;
  });
}

/** As many frames as fit in `most` bytes, or one that does not. */
async function framesAt(file: FileHandle, from: Boundary, end: number, most: number = PAGE_SIZE): Promise<Frames> {
  const bytes = await bytesAt(file, from.at, Math.min(most, end - from.at));
  const first = frameSize(bytes) ?? 0;
  const isLarger = first > bytes.length && from.at + first <= end;
  return unframe(isLarger ? await bytesAt(file, from.at, first) : bytes, from);
}

async function bytesAt(file: FileHandle, at: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, at);
  return buffer.subarray(0, bytesRead);
}

async function withFile<Result>(
  path: string,
  flags: string,
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const handBack = await openFiles.take(1);
  let file: FileHandle | undefined;
  try {
    file = await open(path, flags, 0o600);
    return await work(file);
  } finally {
    await file?.close().catch(() => {});
    handBack();
  }
}
