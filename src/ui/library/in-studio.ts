import { showProblem } from '../../store/notices.ts';

/** The studio's code is loaded only when it is asked for. */
export function inStudio(act: (entry: typeof import('../../store/studio/entry.ts')) => unknown): void {
  import('../../store/studio/entry.ts').then(act, () =>
    showProblem('Part of Inglenook could not be loaded', 'Check your connection, and reload the page.'),
  );
}
