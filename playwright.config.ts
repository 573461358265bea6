import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/programs.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: 'list',
  forbidOnly: true,
  use: {
    viewport: { width: 1280, height: 800 },
    // Tests of offline play turn it on. Elsewhere it would only fill a cache.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--host-resolver-rules=MAP den.test 127.0.0.1'],
    },
  },
});
