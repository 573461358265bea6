import { findChromium, installDebianPackages, succeeds } from './programs.ts';

const ready =
  findChromium() ||
  succeeds('npx', 'playwright', 'install', '--only-shell', 'chromium') ||
  installDebianPackages(['chromium', 'fonts-dejavu-core']);

if (!ready) {
  console.error('The tests need Chromium. Put it on PATH, or set INGLENOOK_CHROMIUM to its path.');
  process.exit(1);
}
