import { defineConfig } from 'vitest/config';

// Generous, so that a busy machine never fails a test: speed is measured by `npm run bench`.
const testTimeout = 120_000;

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'engine', include: ['src/{engine,cli}/**/*.test.ts'], testTimeout } },
      { test: { name: 'page', include: ['src/{store,ui}/**/*.test.{ts,tsx}'], environment: 'happy-dom', testTimeout } },
      { test: { name: 'peers', include: ['e2e/peers/**/*.test.ts'], testTimeout } },
    ],
  },
});
