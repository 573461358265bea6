/** Builds the app with a little marked code in each place that is an author's alone, reached in each way there is. */
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const STUDIO_MARK = 'only-for-authors';

const marked = `console.log('${STUDIO_MARK}', import.meta.url);`;

/** Each is added to the end of its file. */
const ADDITIONS = {
  'src/ui/main.ts': `Object.assign(window, { openStudio: () => import('./studio/stand-in.ts') });`,
  'src/ui/studio/stand-in.ts': `${marked}
    import './stand-in.css';
    import '../../store/studio/stand-in.ts';
    import '../stand-in-editor.ts';
    export { default as guide } from './stand-in.md?url&no-inline';
    export const publishing = () => import('../../publishing/in-page.ts');`,
  'src/ui/studio/stand-in.css': `.${STUDIO_MARK} { color: red; }`,
  'src/ui/studio/stand-in.md': STUDIO_MARK,
  // As a library is: outside those folders, and reached only through them.
  'src/ui/stand-in-editor.ts': `${marked} Object.assign(window, { more: () => import('./stand-in-mode.ts') });`,
  'src/ui/stand-in-mode.ts': marked,
  'src/store/studio/stand-in.ts': `${marked}
    Object.assign(window, {
      start: () => new Worker(new URL('../../engine/studio/stand-in.ts', import.meta.url), { type: 'module' }),
    });`,
  'src/engine/studio/stand-in.ts': `${marked} onmessage = () => import('../games/world/index.ts');`,
  'src/engine/games/world/index.ts': `Object.assign(globalThis, {
      standIns: [() => import('./studio/stand-in.ts'), () => import('./playtest/stand-in.ts')],
    });`,
  'src/engine/games/world/studio/stand-in.ts': marked,
  'src/engine/games/world/playtest/stand-in.ts': marked,
};

/** Gives the new `dist` folder. */
export function buildWithStudio(folder: string) {
  const configs = readdirSync('.').filter((name) => /^(vite.*|package|tsconfig)\.(ts|json)$/.test(name));
  for (const name of ['src', 'scripts', 'public', 'index.html', 'LICENSE', 'dist/cli', ...configs]) {
    cpSync(name, join(folder, name), { recursive: true, filter: (path) => !/\.test\.|testing/.test(path) });
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(ADDITIONS)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    appendFileSync(join(folder, path), `\n${text}\n`);
  }
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'], { cwd: folder });
  return join(folder, 'dist');
}
