/** Runs the site's own chunks as blobs, in the page or in a worker. Each makes its own, as each has an origin of its own. */
import { addressOf, type Contents, pathAt } from './contents.ts';
import { HOOKS, link } from './link.ts';
import { carryIntoWorkers } from './workers.ts';

const TYPES: Record<string, string> = {
  js: 'text/javascript',
  css: 'text/css',
  html: 'text/html;charset=utf-8',
  svg: 'image/svg+xml',
  wasm: 'application/wasm',
};

export function typeOf(path: string): string {
  return TYPES[path.slice(path.lastIndexOf('.') + 1)] ?? '';
}

export interface Modules {
  blobOf(path: string): string;
  addStyle(path: string): void;
  /** Imports a chunk, once every style that has been added has arrived. */
  load(path: string): Promise<unknown>;
}

/** `loader` is the text of this script, for any worker to start from. */
export function serveModules(contents: Contents, loader: string): Modules {
  const blobs = new Map<string, string>();
  const styles = new Map<string, Promise<unknown>>();
  const has = (path: string): boolean => Object.hasOwn(contents, path);

  function blobOf(path: string): string {
    const made = blobs.get(path);
    if (made) return made;
    const file = contents[path] ?? '';
    const linked = typeof file === 'string' ? link(path, file, { has, blobOf, addressOf: addressForCode }) : file;
    const url = URL.createObjectURL(new Blob([linked], { type: typeOf(path) }));
    blobs.set(path, url);
    return url;
  }

  /** Workers and WebAssembly come through the loader. A picture is read by the browser itself. */
  function addressForCode(path: string): string {
    return /\.(js|wasm)$/.test(path) ? addressOf(path) : blobOf(path);
  }

  function addStyle(path: string): void {
    if (styles.has(path)) return;
    const sheet = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: blobOf(path) });
    styles.set(path, new Promise((settle) => Object.assign(sheet, { onload: settle, onerror: settle })));
    document.head.append(sheet);
  }

  async function load(path: string): Promise<unknown> {
    await Promise.all(styles.values());
    return import(/* @vite-ignore */ blobOf(path));
  }

  /** Leaves Vite nothing to fetch. */
  function preload(folder: string, names: string[]): [] {
    const paths = names.map((name) => name.replace('./', folder));
    for (const path of paths) if (path.endsWith('.css') && has(path)) addStyle(path);
    return [];
  }

  const fetchElsewhere = fetch;
  const fetchHere: typeof fetch = async (address, options) => {
    const path = pathAt(String(address)) ?? '';
    return has(path) ? new Response(contents[path]) : fetchElsewhere(address, options);
  };

  Object.assign(globalThis, { [HOOKS]: { load, preload }, fetch: fetchHere });
  // A single file has no runtime for a model, and without this the narrator's set-up would offer to keep one.
  Object.defineProperty(globalThis, 'caches', { value: undefined });
  carryIntoWorkers(contents, loader);
  return { blobOf, addStyle, load };
}
