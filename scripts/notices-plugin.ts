/** Lists the licence of everything that a build ships, and fails the build if any is not one that may be shipped. */
import type { Plugin, Rolldown } from 'vite';
import { NOTICES_STYLE, noticesPage } from './notices-page.ts';
import { noticesFor } from './notices-sources.ts';

interface Notices {
  /** For a worker's build, whose files belong to the page's. */
  gather(): Plugin;
  /** Writes notices.html. */
  publish(): Plugin;
}

/** `unbundled` names packages whose code reaches the build by some other way than its bundler. */
export function notices(unbundled: readonly string[] = []): Notices {
  const shipped = new Set(unbundled.map((name) => `node_modules/${name}/package.json`));
  const note = (bundle: Rolldown.OutputBundle): void => {
    for (const output of Object.values(bundle)) {
      for (const path of output.type === 'chunk' ? output.moduleIds : output.originalFileNames) shipped.add(path);
    }
  };
  return {
    gather: () => ({ name: 'gather-notices', generateBundle: (_, bundle) => note(bundle) }),
    publish: () => ({
      name: 'publish-notices',
      apply: 'build',
      generateBundle(_, bundle): void {
        note(bundle);
        this.emitFile({ type: 'asset', ...NOTICES_STYLE });
        this.emitFile({ type: 'asset', fileName: 'notices.html', source: noticesPage(noticesFor([...shipped])) });
      },
    }),
  };
}
