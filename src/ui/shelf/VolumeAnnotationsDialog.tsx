import { type ReactNode, startTransition, useOptimistic } from 'react';
import { titleOf } from '../../engine/library/protocol.ts';
import { annotate } from '../../store/annotations.ts';
import { useLibrary } from '../../store/library.ts';
import { NameForm } from '../dialogs/NameForm.tsx';
import type { Volume } from '../library/volumes.ts';
import { AnnotationsDialog } from './AnnotationsDialog.tsx';
import { collectionsOf, statusOf } from './arrange.ts';
import { nameIn } from './wording.ts';

/** In the library, a game can also be renamed and put in collections. */
export default function VolumeAnnotationsDialog({ volume, onClose }: { volume: Volume; onClose(): void }): ReactNode {
  const { title, annotations, section, cards } = volume;
  const shelf = useLibrary((state) => state.shelf);
  const [joined, showJoined] = useOptimistic(collectionsOf([annotations]));
  const [card] = cards;
  if (!annotations || !card || !shelf) return null;
  const { gameIds } = annotations;
  const all = collectionsOf(shelf.games.map(({ id, deletedAt }) => (deletedAt ? undefined : shelf.annotations?.[id])));
  const toggle = (name: string, isIn: boolean): void =>
    startTransition(async () => {
      showJoined((names) => (isIn ? [...names, name] : names.filter((other) => other !== name)));
      await annotate({ gameIds, collection: isIn ? { join: name } : { leave: name } });
    });
  return (
    <AnnotationsDialog title={title} annotations={annotations} status={statusOf(volume)} onClose={onClose}>
      <h3>Rename</h3>
      <NameForm
        draft={`title of ${gameIds.at(-1)}`}
        initial={title}
        aria-label="Title"
        placeholder={titleOf(card)}
        onSave={(name) => annotate({ gameIds, title: name === titleOf(card) ? null : name || null })}
      />
      {nameIn(annotations) && <p className="hint">Save an empty title to go back to “{titleOf(card)}”.</p>}
      {section === 'own' && (
        <>
          <h3>Collections</h3>
          {all.map((name) => (
            <label key={name} className="tick">
              <input
                type="checkbox"
                checked={joined.includes(name)}
                onChange={({ target }) => toggle(name, target.checked)}
              />
              {name}
            </label>
          ))}
          <NameForm
            draft={`collection for ${gameIds.at(-1)}`}
            aria-label="New collection"
            placeholder="A new collection"
            onSave={(join) => join !== '' && annotate({ gameIds, collection: { join } })}
          />
        </>
      )}
    </AnnotationsDialog>
  );
}
