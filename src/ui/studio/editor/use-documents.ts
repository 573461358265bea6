import { type RefObject, useEffect, useState } from 'react';
import type { EditingTraits } from '../../../engine/studio/editing/protocol.ts';
import { useChecking } from '../../../store/studio/checking.ts';
import { useWorkspace } from '../../../store/studio/workspace.ts';
import { Documents } from './documents.ts';
import { extensionsFor } from './extensions.ts';
import { goToNextMistake, mendAtCursor, underline } from './underlining.ts';

/** An editor inside `host`, which shows a file with its mistakes and goes where the workspace asks. */
export function useDocuments(
  host: RefObject<HTMLElement | null>,
  traits: EditingTraits,
  shown: string,
): Documents | undefined {
  const [documents, setDocuments] = useState<Documents>();
  const spot = useWorkspace((workspace) => workspace.spot);
  const checked = useChecking((checking) => checking.checked);
  useEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    const keys = [
      { key: 'Mod-.', run: () => mendAtCursor(made) },
      { key: 'F8', run: () => goToNextMistake(made) },
    ];
    const made: Documents = new Documents(root, (path) => extensionsFor(path, traits, keys));
    setDocuments(made);
    return () => made.destroy();
  }, [host, traits]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each check brings new mistakes to underline
  useEffect(() => {
    documents?.show(shown);
    if (documents) underline(documents);
  }, [documents, shown, checked]);
  useEffect(() => {
    if (document.activeElement === document.body) documents?.offerFocus();
  }, [documents]);
  useEffect(() => {
    if (!spot || !documents) return;
    documents.goTo(spot);
    documents.offerFocus();
  }, [documents, spot]);
  return documents;
}
