import { useLibrary } from '../../store/library.ts';
import { showProblem } from '../../store/notices.ts';
import { hasUnstoredEdits } from '../../store/unstored-edits.ts';

/** The studio's code is loaded only when it is asked for. */
export function inStudio(act: (entry: typeof import('../../store/studio/entry.ts')) => unknown): void {
  import('../../store/studio/entry.ts').then(act, () =>
    showProblem('Part of Inglenook could not be loaded', 'Check your connection, and reload the page.'),
  );
}

/** What was typed in the studio just before its tab closed goes into the library. If that fails, it waits where it is. */
export async function storeUnstoredEdits(): Promise<void> {
  if (!hasUnstoredEdits()) return useLibrary.setState({ unstored: undefined });
  await import('../../store/studio/entry.ts').then(({ storeLeftEdits }) => storeLeftEdits(), console.error);
}
