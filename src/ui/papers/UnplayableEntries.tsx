import type { ReactNode } from 'react';
import { useLibrary } from '../../store/library.ts';
import { papers } from '../../store/papers.ts';
import { useLoaded } from './use-loaded.ts';
import './papers.css';

interface Props {
  gameIds: string[];
  /** The names that they joined a collection by. Without them, it lists what came in any folder of theirs. */
  folders?: string[];
}

export default function UnplayableEntries({ gameIds, folders }: Props): ReactNode {
  // The list is stored last, when a folder has been added.
  const isWorking = useLibrary(({ working }) => working !== undefined);
  const key = JSON.stringify([gameIds.toSorted(), folders, isWorking]);
  const { value: entries = [] } = useLoaded(key, () => papers.unplayable(gameIds, folders));
  if (entries.length === 0) return null;
  return (
    <details className="unplayable">
      <summary>{entries.length === 1 ? '1 entry' : `${entries.length} entries`} that cannot be played here</summary>
      <ul className="rows" aria-label="Cannot be played here">
        {entries.map(({ name, reason }) => (
          <li key={name + reason}>
            <div>
              {name} <small>{reason}</small>
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
