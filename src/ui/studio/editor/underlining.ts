/** The last check's mistakes, in the text. */
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import type { Fix, PlacedMistake, Source } from '../../../engine/studio/protocol.ts';
import { isCurrent, useChecking } from '../../../store/studio/checking.ts';
import { useProject } from '../../../store/studio/project.ts';
import { goTo, useWorkspace } from '../../../store/studio/workspace.ts';
import { type Documents, offsetOf } from './documents.ts';

/** Those of an earlier text stay, and move with it, until the check catches up. */
export function underline(documents: Documents): void {
  const { checked } = useChecking.getState();
  const { path, view } = documents;
  if (!checked || path === undefined || checked.of.files[path] !== useProject.getState().source?.files[path]) return;
  const diagnostics = checked.mistakes
    .filter(({ file }) => file === path)
    .map((mistake): Diagnostic => {
      const { severity, message } = mistake;
      const actions = fixesOf(mistake).map((fix) => ({
        name: fix.label,
        apply: () => mend(mistake, fix, checked.of, documents),
      }));
      return { ...rangeOf(view.state, mistake), severity, message, actions };
    });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function fixesOf({ fix, otherFix }: PlacedMistake): Fix[] {
  return [fix ?? [], otherFix ?? []].flat();
}

/** `checked` is the source in which the mistake was found. */
export function mend(mistake: PlacedMistake, fix: Fix, checked: Source, documents: Documents): void {
  if (!isCurrent(mistake, checked, useProject.getState().source)) return;
  useWorkspace.setState({ file: mistake.file });
  documents.show(mistake.file);
  documents.mend(mistake.file, fix);
  documents.offerFocus();
}

/** The one that is worth showing by itself: on the cursor's line, or else the first error. */
export function mistakeAtHand(
  mistakes: readonly PlacedMistake[],
  path: string | undefined,
  line: number,
): PlacedMistake | undefined {
  const here = mistakes.find((mistake) => mistake.file === path && mistake.line === line);
  return here ?? mistakes.find(({ severity }) => severity === 'error') ?? mistakes[0];
}

export function mendAtCursor(documents: Documents): boolean {
  const { checked } = useChecking.getState();
  const mistake = checked && mistakeAtHand(checked.mistakes, documents.path, lineOf(documents.view.state));
  if (checked && mistake?.fix) mend(mistake, mistake.fix, checked.of, documents);
  return true;
}

/** Through all the files, and round again. */
export function goToNextMistake({ path, view: { state } }: Documents): boolean {
  const { mistakes = [] } = useChecking.getState().checked ?? {};
  const later = mistakes.find(
    (mistake) => mistake.file === path && offsetOf(state, mistake) > state.selection.main.head,
  );
  const next = later ?? mistakes[mistakes.findLastIndex(({ file }) => file === path) + 1] ?? mistakes[0];
  if (next) goTo(next);
  return true;
}

export function lineOf({ doc, selection }: EditorState): number {
  return doc.lineAt(selection.main.head).number;
}

/** Within one line, and a word if the kind gives no length. */
function rangeOf(state: EditorState, mistake: PlacedMistake): { from: number; to: number } {
  const from = offsetOf(state, mistake);
  const line = state.doc.lineAt(from);
  const length = mistake.length || (/^\s*\S+?(?=[\s:,]|$)/.exec(state.sliceDoc(from, line.to))?.[0].length ?? 0);
  return { from, to: Math.min(from + length, line.to) };
}
