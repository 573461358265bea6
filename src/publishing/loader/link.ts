/** Points a built file at the files that it names. The build fails if one is named in a way that is not known here. */

/** The name through which linked code reaches the loader. */
export const HOOKS = 'inglenookLoader';

export interface Linking {
  has(path: string): boolean;
  /** Where a browser can read the file, itself linked. */
  blobOf(path: string): string;
  /** What code is to hand to `fetch`, `Worker` or an element. Even a file that was left out has one. */
  addressOf(path: string): string;
}

const STATIC_IMPORT = /(?<=\b(?:from|import)\s*["'])\.\/([\w.-]+)(?=["'])/g;
const DYNAMIC_IMPORT = /\bimport\(["'`]\.\/([\w.-]+)["'`]\)/g;
const ADDRESS = /(?<=\bnew URL\(["'`])(?:\.\/)?([\w.-]+)(?=["'`],\s*import\.meta\.url\))/g;
/** Vite's list of what to fetch along with a dynamic import. */
const PRELOADS = /\b__vite__mapDeps\(\[[\d,]*\]\)/g;
const IN_STYLE = /(?<=\burl\(["']?)\.\/([\w.-]+)/g;

export function link(path: string, text: string, { has, blobOf, addressOf }: Linking): string {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const by =
    (replacement: (path: string) => string) =>
    (mention: string, name: string): string =>
      has(folder + name) ? replacement(folder + name) : mention;
  const loading = (chunk: string): string => `${HOOKS}.load(${JSON.stringify(chunk)})`;
  if (path.endsWith('.css')) return text.replace(IN_STYLE, by(blobOf));
  return text
    .replace(STATIC_IMPORT, by(blobOf))
    .replace(DYNAMIC_IMPORT, by(loading))
    .replace(ADDRESS, (_, name: string) => addressOf(folder + name))
    .replace(PRELOADS, (list) => `${HOOKS}.preload(${JSON.stringify(folder)},${list})`);
}
