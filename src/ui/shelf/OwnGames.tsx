import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { useLibrary } from '../../store/library.ts';
import { changeShelfChoices, type ShelfChoices, useShelfChoices } from '../../store/shelf-choices.ts';
import { matches, type Volume } from '../library/volumes.ts';
import { several } from '../library/wording.ts';
import { onDemand } from '../on-demand.tsx';
import { UnplayableEntries } from '../papers/index.ts';
import { exportRatings, shuffle } from './actions.ts';
import { collectionsOf, FILTERS, foldersOf, inOrder, isIn, isRated, ORDERS, passes, statusOf } from './arrange.ts';
import { playTime } from './wording.ts';
import './shelf.css';

const CollectionDialog = onDemand(() => import('./CollectionDialog.tsx'));
const ShuffleDialog = onDemand(() => import('./ShuffleDialog.tsx'));

/** So many games can be taken in at a glance, and need no sorting. */
const FEW = 5;
const PAGE = 60;

/** It outlasts a visit to a story. */
const useMostShown = create(() => PAGE);

export function needsArranging(volumes: Volume[]): boolean {
  const own = volumes.filter(({ section }) => section === 'own');
  return own.length > FEW || own.some(({ annotations }) => annotations?.collections.length);
}

interface Props {
  volumes: Volume[];
  /** What is being searched for. */
  words: string;
  cardOf(volume: Volume): ReactNode;
}

/** The player's own games, when they are enough to sort and filter. */
export function OwnGames({ volumes, words, cardOf }: Props): ReactNode {
  const { order, filter, collection: chosen } = useShelfChoices();
  const mostShown = useMostShown();
  const [dialog, show] = useState<'collection' | 'shuffle'>();
  const own = useMemo(() => volumes.filter(({ section }) => section === 'own'), [volumes]);
  const collections = useMemo(() => collectionsOf(own.map(({ annotations }) => annotations)), [own]);
  const collection = collections.includes(chosen) ? chosen : '';
  const ordered = useMemo(() => inOrder(own, order), [own, order]);
  const members = ordered.filter((volume) => !collection || isIn(volume, collection));
  const isSearching = words.trim() !== '';
  const found = isSearching
    ? ordered.filter((volume) => matches(volume, words))
    : members.filter((volume) => passes(volume, filter));
  useNewCollection(collections);
  const needsShuffle = order === 'shuffled' && members.every(({ annotations }) => annotations?.place === undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each collection, even if it cannot be stored
  useEffect(() => void (needsShuffle && shuffle(members)), [needsShuffle, collection]);

  const choose = (choices: Partial<ShelfChoices>): void => {
    changeShelfChoices(choices);
    useMostShown.setState(PAGE);
  };
  const hide = (): void => show(undefined);
  if (isSearching && found.length === 0) return null;
  return (
    <section aria-labelledby="own">
      <h2 id="own">Your games</h2>
      {!isSearching && (
        <>
          <div className="shelf-choices">
            {collections.length > 0 && (
              <Select
                label="Collection"
                options={[['', 'All your games'], ...collections.map((name): [string, string] => [name, name])]}
                value={collection}
                onChange={(collection) => choose({ collection })}
              />
            )}
            <Select
              label="Show"
              options={Object.entries(FILTERS)}
              value={filter}
              onChange={(filter) => choose({ filter })}
            />
            <Select
              label="Order"
              options={Object.entries(ORDERS)}
              value={order}
              onChange={(order) => choose({ order })}
            />
          </div>
          <div className="shelf-summary">
            <p className="hint" aria-live="polite">
              {summaryOf(members, found.length)}
            </p>
            <div>
              {order === 'shuffled' && (
                <button type="button" className="button plain" onClick={() => show('shuffle')}>
                  Shuffle again
                </button>
              )}
              {collection && (
                <button
                  type="button"
                  className="button plain"
                  aria-label={`Rename the collection ${collection}`}
                  onClick={() => show('collection')}
                >
                  Rename
                </button>
              )}
              <button
                type="button"
                className="button plain"
                aria-label={`Export ratings of ${collection || 'your games'}`}
                onClick={() => exportRatings(collection || 'Inglenook', members)}
              >
                Export ratings
              </button>
            </div>
          </div>
        </>
      )}
      <div className="volumes many">{found.slice(0, mostShown).map(cardOf)}</div>
      {found.length > mostShown && (
        <button type="button" className="button shelf-more" onClick={() => useMostShown.setState(mostShown + PAGE)}>
          Show more ({found.length - mostShown} to go)
        </button>
      )}
      {collection && !isSearching && (
        <UnplayableEntries
          gameIds={members.flatMap(({ cards }) => cards.map(({ id }) => id))}
          folders={foldersOf(members, collection)}
        />
      )}
      {dialog === 'shuffle' && <ShuffleDialog volumes={members} onClose={hide} />}
      {dialog === 'collection' && collection && <CollectionDialog name={collection} volumes={members} onClose={hide} />}
    </section>
  );
}

/** What has just been added is not left hidden by earlier choices. */
function useNewCollection(collections: string[]): void {
  const intake = useLibrary((state) => state.intake);
  useEffect(() => {
    const added = intake?.added.flatMap(({ gameId }) => gameId ?? []) ?? [];
    if (added.length === 0) return;
    const { annotations = {} } = useLibrary.getState().shelf ?? {};
    const holdsAll = (name: string): boolean => added.every((id) => collectionsOf([annotations[id]]).includes(name));
    changeShelfChoices({ collection: collections.find(holdsAll) ?? '', filter: 'all' });
  }, [intake, collections]);
}

function summaryOf(volumes: Volume[], shown: number): string {
  const finished = volumes.filter((volume) => statusOf(volume) === 'finished').length;
  const rated = volumes.filter(isRated).length;
  const ms = volumes.reduce((sum, { annotations }) => sum + (annotations?.playedMs ?? 0), 0);
  return [
    `${shown < volumes.length ? `${shown} of ` : ''}${several(volumes.length, 'game')}`,
    finished > 0 && `${finished} finished`,
    rated > 0 && `${rated} rated`,
    ms >= 60_000 && playTime(ms),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface SelectProps<Value> {
  label: string;
  options: [value: string, words: string][];
  value: Value;
  onChange(value: Value): void;
}

function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>): ReactNode {
  return (
    <select
      className="field"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}
