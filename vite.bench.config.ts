import { defineConfig } from 'vite';
import { ENGINE_OUTPUT } from './scripts/engine-output.ts';
import { emglken } from './scripts/glk-plugin.ts';

/** The benches time bundled code, as it ships. Run from source, the Z-machine goes at half its speed. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [emglken()],
  ssr: { noExternal: ['emglken'] },
  build: {
    ssr: 'bench/main.ts',
    outDir: 'node_modules/.cache/bench',
    target: 'node20',
    rolldownOptions: { output: { ...ENGINE_OUTPUT, entryFileNames: 'main.mjs', chunkFileNames: '[name]-[hash].mjs' } },
  },
});
