// Plain JavaScript, because it runs before there is anything to compile TypeScript with.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/**
 * @param {string} path
 * @returns {number}
 */
function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
