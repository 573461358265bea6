/** Writes what src/publishing/ needs to pack a game: each kind's list of files, and a single file's script. */
import { basename, relative } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { KINDS } from '../src/engine/kinds.ts';
import { link } from '../src/publishing/loader/link.ts';
import { LOADER, MANIFEST, type Manifest } from '../src/publishing/manifest.ts';
import { type Built, needsOf } from './packing-graph.ts';

interface Packing {
  /** For a worker's build, whose chunks the page's sees only as assets. */
  gather(): Plugin;
  publish(): Plugin;
}

export function packing(): Packing {
  const graph = new Map<string, Built>();
  const workers = new Set<string>();

  function note(context: Rolldown.PluginContext, bundle: Rolldown.OutputBundle): void {
    for (const output of Object.values(bundle)) {
      const built = output.type === 'chunk' ? ofChunk(context, output) : ofAsset(output);
      if (output.type === 'chunk' || !graph.has(output.fileName)) graph.set(output.fileName, built);
    }
  }

  return {
    gather: () => ({
      name: 'gather-packing',
      generateBundle(_, bundle): void {
        note(this, bundle);
        workers.add(entryOf(bundle));
      },
    }),
    publish: () => ({
      name: 'publish-packing',
      apply: 'build',
      generateBundle: {
        // By then Vite has settled each chunk's styles, and added the workers' files.
        order: 'post',
        async handler(_, bundle): Promise<void> {
          note(this, bundle);
          const texts = textsIn(bundle);
          // A bundler records no edge for an address, but every name has a hash in it.
          const addressed = [...graph.keys()].filter(
            (path) => workers.has(path) || /^assets\/(?!.*\.(js|css)$)/.test(path),
          );
          for (const [path, text] of texts) {
            graph.get(path)?.mayLoad.push(...addressed.filter((other) => text.includes(basename(other))));
          }
          const entry = entryOf(bundle);
          const ids = KINDS.map(({ id }) => id);
          const kinds = Object.fromEntries(KINDS.map((kind) => [kind.id, needsOf(graph, entry, kind, ids)]));
          checkLinks(new Set(Object.values(kinds).flatMap(({ files }) => files)), texts);
          const manifest: Manifest = { entry, kinds };
          this.emitFile({ type: 'asset', fileName: MANIFEST, source: JSON.stringify(manifest) });
          this.emitFile({ type: 'asset', fileName: LOADER, source: await buildLoader() });
        },
      },
    }),
  };
}

function ofChunk(context: Rolldown.PluginContext, chunk: Rolldown.OutputChunk): Built {
  const { moduleIds, facadeModuleId, imports, dynamicImports, viteMetadata } = chunk;
  const isDoor = (id: string): boolean => Boolean(context.getModuleInfo(id)?.dynamicImporters.length);
  return {
    sources: moduleIds.map(sourcePath),
    doors: [...(facadeModuleId ? [facadeModuleId] : []), ...moduleIds.filter(isDoor)].map(sourcePath),
    needs: [...imports, ...(viteMetadata?.importedCss ?? [])],
    mayLoad: [...dynamicImports],
  };
}

function ofAsset({ originalFileNames }: Rolldown.OutputAsset): Built {
  const sources = originalFileNames.map(sourcePath);
  return { sources, doors: sources, needs: [], mayLoad: [] };
}

function sourcePath(id: string): string {
  return normalizePath(relative('.', id.replace(/\?.*/, '')));
}

function entryOf(bundle: Rolldown.OutputBundle): string {
  const entry = Object.values(bundle).find((output) => output.type === 'chunk' && output.isEntry);
  if (!entry) throw new Error('The build has no entry.');
  return entry.fileName;
}

function textsIn(bundle: Rolldown.OutputBundle): Map<string, string> {
  const outputs = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
  return new Map(
    outputs.map((output) => [
      output.fileName,
      output.type === 'chunk' ? output.code : Buffer.from(output.source).toString(),
    ]),
  );
}

/** Links every file as a single file's loader will, so that what it could not run fails the build and not a player. */
function checkLinks(packed: ReadonlySet<string>, texts: ReadonlyMap<string, string>): void {
  const linked = new Set<string>();
  const visit = (path: string, importers: string[]): string => {
    // A blob's address is known only once its text is.
    if (importers.includes(path))
      throw new Error(`A single file cannot run a cycle: ${[...importers, path].join(' → ')}`);
    if (linked.has(path)) return '';
    const rest = link(path, texts.get(path) ?? '', {
      has: (other) => packed.has(other),
      blobOf: (other) => visit(other, [...importers, path]),
      addressOf: () => '',
    }).replace(/\bm\.f=\[[^\]]*\]|\.load\("[^"]*"\)/g, '');
    const missed = [...packed].find((other) => other.startsWith('assets/') && rest.includes(basename(other)));
    if (missed) throw new Error(`${path} names ${missed} in a way that src/publishing/loader/link.ts does not know.`);
    linked.add(path);
    return '';
  };
  for (const path of packed) visit(path, []);
}

async function buildLoader(): Promise<string> {
  const [built] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, lib: { entry: 'src/publishing/loader/main.ts', formats: ['iife'], name: 'loader' } },
  })) as Rolldown.RolldownOutput[];
  const code = built?.output[0].code ?? '';
  if (/<\/script|<!--/i.test(code)) throw new Error('The loader has text that would end its script element.');
  return code;
}
