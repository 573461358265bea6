/**
 * Keeps a second relay out of a folder. The lock is a socket that its holder listens on, because that ends with the
 * process, whereas a process's number in a file may be another program's after a restart.
 */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, realpath, rm, stat } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Problem } from '../engine/problem.ts';

const LOCK = 'lock-';
/** In bytes. A socket's whole path may have 103 on macOS. */
const LONGEST_FOLDER = 88;

/** Gives the way to unlock it. */
export async function lockFolder(folder: string): Promise<() => void> {
  const taken = new Problem(`Another relay is using ${folder}. Stop it, or choose another folder with --data.`);
  const { dev, ino } = await stat(folder, { bigint: true });
  const identity = `inglenook-${dev}-${ino}`;
  if (process.platform === 'win32') {
    const pipe = await listen(`\\\\.\\pipe\\${identity}`).catch(() => Promise.reject(taken));
    return () => void pipe.close();
  }

  const real = await realpath(folder);
  const place = Buffer.byteLength(real) <= LONGEST_FOLDER ? real : join(tmpdir(), identity);
  await mkdir(place, { recursive: true });
  // Each listens before it looks for others, so two that start together cannot both miss the other.
  const own = LOCK + randomBytes(4).toString('hex');
  const socket = await listen(join(place, own));
  for (const name of await readdir(place)) {
    if (!name.startsWith(LOCK) || name === own) continue;
    if (await isHeld(join(place, name))) {
      socket.close();
      throw taken;
    }
    await rm(join(place, name), { force: true });
  }
  return () => void socket.close();
}

async function listen(path: string): Promise<Server> {
  const server = createServer((caller) => caller.destroy()).listen(path);
  await once(server, 'listening');
  return server.unref();
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}
