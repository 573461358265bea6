/** The story's own files, which have no address of their own in the frame, as blobs. */
import type { OwnFile } from '../../../engine/games/web/protocol.ts';
import { pathNamedBy } from './paths.ts';
import { firstFew, type Tell } from './tell.ts';

/** What a module's import of one of the files is rewritten to begin with. */
const MODULE = 'story-file/';

const IN_STYLES = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^)"']*?))\s*\)|(?<=@import\s*)(?:"([^"]*)"|'([^']*)')/gi;
const IN_MODULES = /(?<=\b(?:from|import)\s*\(?\s*)(["'`])(\.{0,2}\/[^"'`\n]+)\1/g;

export class OwnFiles {
  readonly page: string;
  readonly #files: Map<string, Blob>;
  readonly #texts: Map<string, string>;
  /** Authors on Windows and macOS never learn that they wrote a name in the wrong case. */
  readonly #byLooseName: Map<string, string>;
  readonly #addresses = new Map<string, string>();
  readonly #tell: Tell;
  readonly #isNew = firstFew();

  /** Styles and scripts name other files, so their text is read now, while there is time to wait. */
  static async read(files: OwnFile[], page: string, tell: Tell): Promise<OwnFiles> {
    const texts = files
      .filter(([path]) => path === page || /\.(css|m?js)$/i.test(path))
      .map(async ([path, file]): Promise<[string, string]> => [path, await file.text()]);
    return new OwnFiles(
      new Map(files.map(([path, file]) => [path, file])),
      new Map(await Promise.all(texts)),
      page,
      tell,
    );
  }

  private constructor(files: Map<string, Blob>, texts: Map<string, string>, page: string, tell: Tell) {
    this.page = page;
    this.#files = files;
    this.#texts = texts;
    this.#byLooseName = new Map(Array.from(files.keys(), (path) => [loosely(path), path]));
    this.#tell = tell;
  }

  get html(): string {
    return this.#texts.get(this.page) ?? '';
  }

  /** The path of the file that an address names, if it is one of the story's. It tells of one that is missing. */
  find(address: string, from: string = this.page): string | undefined {
    const named = pathNamedBy(address, from);
    if (named === undefined) return undefined;
    const path = this.#pathLike(named);
    if (!path && /\.\w+$/.test(named) && this.#isNew(named)) this.#tell({ type: 'missing', path: named.slice(0, 200) });
    return path;
  }

  /** What to use in place of an address. One that is not the story's own is left for the policy to judge. */
  addressFor(address: string, from: string = this.page): string {
    const path = this.find(address, from);
    // A page that is on disk has no scheme to lend, and a font service answers to this one.
    if (!path) return address.replace(/^\/\//, 'https://');
    // Scripts tell which picture is shown by how its address ends.
    const ending = /\.(png|jpe?g|gif|webp|avif)$/i.test(path) ? `#/${encodeURI(path)}` : '';
    return this.#addressOf(path) + (/#.*/.exec(address)?.[0] ?? ending);
  }

  blobAt(path: string): Blob | undefined {
    return this.#files.get(path);
  }

  inStyles(css: string, from: string = this.page): string {
    return css.replace(IN_STYLES, (whole, ...found: (string | undefined)[]) => {
      const address = found.slice(0, 5).join('');
      const own = this.addressFor(address, from);
      return own === address ? whole : `url("${own}")`;
    });
  }

  /** A blob has no neighbours, so an import is given a name that `importMap` knows. That way modules may form a ring. */
  inScript(code: string, from: string = this.page): string {
    if (!/\bimport\b|\bexport\b/.test(code)) return code;
    return code.replace(IN_MODULES, (whole, _, address: string) => {
      const path = this.#pathLike(pathNamedBy(address, from) ?? '');
      return path && /\.m?js$/i.test(path) ? JSON.stringify(MODULE + path) : whole;
    });
  }

  importMap(): Record<string, string> {
    const scripts = [...this.#texts.keys()].filter((path) => /\.m?js$/i.test(path));
    return Object.fromEntries(scripts.map((path) => [MODULE + path, this.#addressOf(path)]));
  }

  #pathLike(named: string): string | undefined {
    const path = /(^|\/)$/.test(named) ? `${named}index.html` : named;
    return this.#files.has(path) ? path : this.#byLooseName.get(loosely(path));
  }

  #addressOf(path: string): string {
    const known = this.#addresses.get(path);
    if (known) return known;
    // A style sheet that imports itself gets an empty one.
    this.#addresses.set(path, 'data:text/css,');
    const address = URL.createObjectURL(this.#redirected(path));
    this.#addresses.set(path, address);
    return address;
  }

  #redirected(path: string): Blob {
    const [file, text] = [this.#files.get(path) as Blob, this.#texts.get(path)];
    if (text === undefined || path === this.page) return file;
    const changed = /\.css$/i.test(path) ? this.inStyles(text, path) : this.inScript(text, path);
    return new Blob([changed], { type: `${file.type};charset=utf-8` });
  }
}

function loosely(path: string): string {
  return path.normalize().toLowerCase().replace(/\/+/g, '/');
}
