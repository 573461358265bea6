import { defineConfig } from 'vitest/config';
import { emglken } from './scripts/glk-plugin.ts';

// Generous, so that a busy machine never fails a test: speed is measured by `npm run bench`.
const testTimeout = 120_000;

export default defineConfig({
  plugins: [emglken()],
  test: {
    server: { deps: { inline: ['emglken'] } },
    projects: [
      { extends: true, test: { name: 'engine', include: ['src/{engine,cli,relay}/**/*.test.ts'], testTimeout } },
      {
        extends: true,
        test: { name: 'page', include: ['src/{store,ui}/**/*.test.{ts,tsx}'], environment: 'happy-dom', testTimeout },
      },
      { extends: true, test: { name: 'peers', include: ['e2e/peers/**/*.test.ts'], testTimeout } },
    ],
  },
});
