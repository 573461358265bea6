/** Runs the site's own chunks as blobs, in the page or in a worker. Each makes its own, as each has an origin of its own. */
import { addressOf, type Contents, pathAt } from './contents.ts';
import { HOOKS, link } from './link.ts';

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

/** What each set of modules has in place of globals. */
const scopes: object[] = [];

/** A fresh set of the modules, which shares no state with another. To them, `shadowed` stands in for those globals. */
export function modulesOf(contents: Contents, shadowed: object = {}): Modules {
  const blobs = new Map<string, string>();
  const styles = new Map<string, Promise<unknown>>();
  const has = (path: string): boolean => Object.hasOwn(contents, path);

  function blobOf(path: string): string {
    const made = blobs.get(path);
    if (made) return made;
    const file = contents[path] ?? '';
    const linked = typeof file === 'string' ? link(path, file, { has, blobOf, addressOf: addressForCode }) : file;
    const url = URL.createObjectURL(new Blob([path.endsWith('.js') ? preamble : '', linked], { type: typeOf(path) }));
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

  const globals = { ...shadowed, [HOOKS]: { load, preload } };
  const preamble = `const {${Object.keys(globals)}}=globalThis.${HOOKS}[${scopes.push(globals) - 1}];`;
  Object.assign(globalThis, { [HOOKS]: scopes });
  return { blobOf, addStyle, load };
}

export function answerFetches(contents: Contents): void {
  const fetchElsewhere = fetch;
  globalThis.fetch = async (address, options) => {
    const file = contents[pathAt(String(address)) ?? ''];
    return file ? new Response(file) : fetchElsewhere(address, options);
  };
}
