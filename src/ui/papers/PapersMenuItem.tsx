import type { ReactNode } from 'react';
import { papers } from '../../store/papers.ts';
import { useLoaded } from './use-loaded.ts';

/** In the story's menu, if anything came with its game. */
export default function PapersMenuItem({ onChosen }: { onChosen(): void }): ReactNode {
  const { value: list = [] } = useLoaded('', () => papers.list());
  return (
    list.length > 0 && (
      <button type="button" className="button" onClick={onChosen}>
        Extras
      </button>
    )
  );
}
