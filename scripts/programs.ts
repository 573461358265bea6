/** Finds and installs the outside programs that the tests use. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const LLAMA_FOLDER = resolve('node_modules/.cache/llama');
export const CADDY_FOLDER = resolve('node_modules/.cache/caddy');

/** Debian puts games outside the usual PATH. */
const FOLDERS = [
  ...(process.env.PATH ?? '').split(delimiter),
  '/usr/games',
  join(LLAMA_FOLDER, 'bin'),
  join(CADDY_FOLDER, 'usr/bin'),
];

export function findProgram(...names: string[]): string | undefined {
  return names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** A browser that the person already has. Without one, Playwright uses its own download. */
export function findChromium(): string | undefined {
  return process.env.INGLENOOK_CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');
}

export function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env, shell: process.platform === 'win32' }).status === 0;
}

/** Only root can, and nothing here asks for a password. */
export function installDebianPackages(packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  succeeds('apt-get', 'update', '-qq');
  return succeeds('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}

/** For a server, which would start on a public port if it were installed. */
export function unpackDebianPackage(name: string, folder: string): boolean {
  if (!findProgram('apt-get')) return false;
  if (process.getuid?.() === 0) succeeds('apt-get', 'update', '-qq');
  mkdirSync(folder, { recursive: true });
  spawnSync('apt-get', ['download', '-qq', name], { cwd: folder, stdio: 'inherit' });
  const file = readdirSync(folder).find((found) => found.endsWith('.deb'));
  return file !== undefined && succeeds('dpkg-deb', '--extract', join(folder, file), folder);
}
