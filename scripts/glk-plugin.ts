import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { binaryBeside, GLUE_PATH, patchGlue } from './glk-patches.ts';

/** Patches emglken's glue for the page, the command line and the unit tests. */
export function emglken(): Plugin {
  let bundlesForNode = false;
  return {
    name: 'emglken',
    enforce: 'pre',
    configResolved({ command, build }): void {
      bundlesForNode = command === 'build' && Boolean(build.ssr);
    },
    transform(glue, id): { code: string; map: null } | undefined {
      const [path = ''] = id.split('?');
      if (!GLUE_PATH.test(path)) return undefined;
      const source = binaryBeside(path);
      // Vite follows the glue's URL of its WebAssembly only in a build for the browser.
      if (bundlesForNode) this.emitFile({ type: 'asset', fileName: `${basename(path, '.js')}.wasm`, source });
      return { code: patchGlue(glue, source), map: null };
    },
  };
}
