import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { ENGINE_OUTPUT } from './scripts/engine-output.ts';
import { emglken } from './scripts/glk-plugin.ts';
import { notices } from './scripts/notices-plugin.ts';

/** QuickJS looks for its WebAssembly beside the chunk that loads it. */
const quickJsBinary: Plugin = {
  name: 'quickjs-binary',
  generateBundle() {
    const path = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
    this.emitFile({ type: 'asset', fileName: 'emscripten-module.wasm', source: readFileSync(path) });
  },
};

/** The command line, bundled with its libraries so that the package needs nothing installed beside it. */
export default defineConfig({
  publicDir: false,
  plugins: [quickJsBinary, emglken(), notices().publish()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: {
      output: { ...ENGINE_OUTPUT, entryFileNames: 'inglenook.js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
