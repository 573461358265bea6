/** What brings a story's first prompt sooner. A browser learns what a module imports only once it has the module. */
import { basename } from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';

/** The page asks for its renderer beside its entry, which starts the engine and only then runs the renderer. */
export function preloadInPage(chunkName: string): Plugin {
  return {
    name: 'preload-in-page',
    apply: 'build',
    transformIndexHtml: (_html, { bundle = {} }): HtmlTagDescriptor[] => {
      const chunk = Object.values(bundle).find(({ type, name }) => type === 'chunk' && name === chunkName);
      if (chunk?.type !== 'chunk') throw new Error(`The build has no chunk called ${chunkName}.`);
      const link = (rel: string, file: string): HtmlTagDescriptor => ({
        tag: 'link',
        attrs: { rel, crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      });
      const styles = [...(chunk.viteMetadata?.importedCss ?? [])];
      return [link('modulepreload', chunk.fileName), ...styles.map((file) => link('stylesheet', file))];
    },
  };
}

/** A worker cannot preload, so its entry imports what its own imports do. */
export function hoistImports(): Plugin {
  return {
    name: 'hoist-imports',
    renderChunk(code, { isEntry, imports }, _options, { chunks }): { code: string; map: null } | null {
      const indirect = isEntry ? imports.flatMap((name) => chunks[name]?.imports ?? []) : [];
      const statements = [...new Set(indirect)].map((name) => `import './${basename(name)}';\n`);
      return statements.length > 0 ? { code: statements.join('') + code, map: null } : null;
    },
  };
}

/** A library in one module goes whole into one chunk. An importer with its own copy carries only the part that it uses. */
export function ownCopy(library: string, importerName: string): Plugin {
  return {
    name: 'own-copy',
    enforce: 'pre',
    async resolveId(source, importer = ''): Promise<string | undefined> {
      const resolved =
        source === library && basename(importer) === importerName && (await this.resolve(source, importer));
      return resolved ? `${resolved.id}?own-copy` : undefined;
    },
  };
}
