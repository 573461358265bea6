import type { ReactNode } from 'react';
import type { GameCard } from '../../engine/library/protocol.ts';
import type { Beginning } from '../../engine/studio/keeping/protocol.ts';
import { type Deletion, useLibrary } from '../../store/library.ts';
import { open } from '../../store/play.ts';
import { moveToBin } from '../../store/shelf.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { IconButton } from '../Icon.tsx';
import { PapersButton } from '../papers/index.ts';
import { gameDeletion, playthroughDeletion } from './bin.ts';
import { inStudio } from './in-studio.ts';
import { PlaythroughRow } from './PlaythroughRow.tsx';
import { versionOf } from './versions.ts';
import { storageUsed, type Volume } from './volumes.ts';
import { ago, fileSize } from './wording.ts';

interface Props {
  volume: Volume;
  onBegin(): void;
  onClose(): void;
}

export function VolumeDialog({ volume, onBegin, onClose }: Props): ReactNode {
  const { title, blurb, section, story, cards, playthroughs } = volume;
  const isWritable = useLibrary(({ shelf }) => !story && shelf?.writable?.includes(cards[0]?.kind ?? ''));
  const beginning: Beginning =
    section === 'bundled'
      ? { type: 'bundled', id: volume.key }
      : { type: 'library', gameIds: cards.map(({ id }) => id) };
  // The way back is on the page beneath.
  const remove = (deletion: Deletion): void => {
    onClose();
    void moveToBin(deletion);
  };
  const versions = new Map(cards.map((card) => [card.id, versionOf(card, cards)]));
  const versionRow = (card: GameCard): ReactNode => {
    const version = versions.get(card.id);
    return (
      <li key={card.id}>
        <div>
          <span>{version}</span>{' '}
          <small>
            {card === cards[0] ? 'Newest, added' : 'Added'} {ago(card.addedAt)} · {fileSize(card.size)}
          </small>
        </div>
        <button
          type="button"
          className="button"
          aria-label={`Start ${version}`}
          onClick={() => open({ type: 'library', gameId: card.id, fresh: true })}
        >
          Start
        </button>
        <IconButton
          icon="delete"
          label={`Delete ${version}`}
          onClick={() => remove(gameDeletion(`${card.title} (${version})`, [card], playthroughs))}
        />
      </li>
    );
  };
  return (
    <Dialog title={title} className="volume-dialog" onClose={onClose}>
      <ul className="rows playthroughs" aria-label="Playthroughs">
        {playthroughs.map((playthrough) => (
          <PlaythroughRow
            key={playthrough.id}
            playthrough={playthrough}
            title={title}
            version={versions.get(playthrough.gameId)}
            onDelete={() => remove(playthroughDeletion(title, playthrough))}
          />
        ))}
      </ul>
      {section !== 'bundled' && cards.length > 1 && (
        <>
          <h3>{story ? 'Drafts that have been played' : 'Versions'}</h3>
          <ul className="rows" aria-label="Versions">
            {cards.map(versionRow)}
          </ul>
        </>
      )}
      <p className="hint">
        With its playthroughs, this {story ? 'story' : 'game'} takes about {fileSize(storageUsed(volume))} on this
        device.
      </p>
      {blurb && <p className="quoted">{blurb}</p>}
      <div className="actions">
        {section === 'own' && (
          <button
            type="button"
            className="button plain"
            onClick={() => remove(gameDeletion(title, cards, playthroughs, volume.annotations))}
          >
            Delete game
          </button>
        )}
        {story && (
          <button
            type="button"
            className="button plain"
            onClick={() => remove(gameDeletion(title, [story, ...cards], playthroughs))}
          >
            Delete story
          </button>
        )}
        {!story && <PapersButton title={title} gameIds={cards.map(({ id }) => id)} />}
        {isWritable && (
          <button type="button" className="button" onClick={() => inStudio(({ beginStory }) => beginStory(beginning))}>
            {section === 'bundled' ? 'Edit a copy' : 'Edit in the studio'}
          </button>
        )}
        {cards[0]?.edited && (
          <button
            type="button"
            className="button"
            onClick={() => open({ ...volume.source, fresh: true, options: { edits: 'off' } })}
          >
            Play without my edits
          </button>
        )}
        <button type="button" className="button primary" aria-label={`New playthrough of ${title}`} onClick={onBegin}>
          New playthrough
        </button>
      </div>
    </Dialog>
  );
}
