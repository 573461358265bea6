import { defineConfig } from 'vite';

/** The command line, bundled with its libraries so that the package needs nothing installed beside it. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'inglenook.js', chunkFileNames: '[name]-[hash].js' } },
  },
});
