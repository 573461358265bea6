import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { binaryBeside, GLUE_PATH, patchGlue } from './glk-patches.ts';

/** Patches emglken's glue for the page, the command line and the unit tests. */
export function emglken(): Plugin {
  return {
    name: 'emglken',
    transform(glue, id): { code: string; map: null } | undefined {
      const [path = ''] = id.split('?');
      return GLUE_PATH.test(path) ? { code: patchGlue(glue, binaryBeside(path)), map: null } : undefined;
    },
    // Vite follows the glue's URL of its WebAssembly only in a build for the browser.
    generateBundle(): void {
      if (!this.environment.config.build.ssr) return;
      for (const path of [...this.getModuleIds()].filter((id) => GLUE_PATH.test(id))) {
        this.emitFile({ type: 'asset', fileName: `${basename(path, '.js')}.wasm`, source: binaryBeside(path) });
      }
    },
  };
}
