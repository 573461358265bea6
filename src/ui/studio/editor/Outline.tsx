import { type CSSProperties, type ReactNode, useState } from 'react';
import type { OutlineGroup } from '../../../engine/studio/editing/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import { studio } from '../../../store/studio/link.ts';
import { goTo } from '../../../store/studio/workspace.ts';
import { SearchField } from '../../SearchField.tsx';
import { useSourceAnswer } from './use-answers.ts';

const MOST_SHOWN = 300;

const askOutline = (source: Source): Promise<OutlineGroup[]> => studio().outline(source);

export function Outline({ onChosen }: { onChosen(): void }): ReactNode {
  const outline = useSourceAnswer(askOutline);
  const [filter, setFilter] = useState('');
  const fold = (text: string): string => text.trim().toLowerCase().replaceAll('_', ' ');
  const groups = outline
    ?.map(({ title, entries }) => ({
      title,
      entries: entries.filter(({ label }) => fold(label).includes(fold(filter))),
    }))
    .filter(({ entries }) => entries.length > 0);
  const choose = (entry: OutlineGroup['entries'][number] | undefined): void => {
    if (!entry) return;
    goTo(entry);
    onChosen();
  };
  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          choose(groups?.[0]?.entries[0]);
        }}
      >
        <SearchField label="Find in the outline" placeholder="Go to…" value={filter} onChange={setFilter} />
      </form>
      {groups?.length === 0 && <p className="hint">{filter ? 'Nothing has that name.' : 'Nothing here yet.'}</p>}
      {groups?.map(({ title, entries }) => (
        <div key={title}>
          <h2>{title}</h2>
          <ul>
            {entries.slice(0, MOST_SHOWN).map((entry) => (
              <li key={`${entry.file} ${entry.line} ${entry.column}`}>
                <button
                  type="button"
                  className="editor-entry"
                  style={{ '--depth': filter ? 0 : Math.min(entry.depth, 6) } as CSSProperties}
                  onClick={() => choose(entry)}
                >
                  {entry.label}
                </button>
              </li>
            ))}
          </ul>
          {entries.length > MOST_SHOWN && (
            <p className="hint">And {entries.length - MOST_SHOWN} more: type a name to find one.</p>
          )}
        </div>
      ))}
    </>
  );
}
