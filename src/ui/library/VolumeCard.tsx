import type { ReactNode } from 'react';
import { open } from '../../store/play.ts';
import { STATUS_WORDS, statusOf } from '../shelf/arrange.ts';
import { RatingButton } from '../shelf/RatingButton.tsx';
import { playTime } from '../shelf/wording.ts';
import { Cover } from './Cover.tsx';
import { storageUsed, type Volume } from './volumes.ts';
import { ago, fileSize, winsIn } from './wording.ts';

interface Props {
  volume: Volume;
  onBegin(): void;
  onDetails(): void;
  onRate(): void;
}

export function VolumeCard({ volume, onBegin, onDetails, onRate }: Props): ReactNode {
  const { title, author, blurb, section, cards, playthroughs, source, annotations } = volume;
  const status = statusOf(volume);
  const { playedMs = 0, notes = [] } = annotations ?? {};
  const [latest] = playthroughs;
  const wins = winsIn(playthroughs);
  const verb = latest ? 'Resume' : section === 'classic' ? 'Download' : 'Play';
  // By address, a bundled game also finds out whether it has a new version.
  const resume = (): void => open(section === 'bundled' || !latest ? source : { type: 'playthrough', id: latest.id });
  return (
    <article className="volume" aria-label={title}>
      <Cover title={volume.title} cover={volume.cover} />
      <div>
        <div className="volume-heading">
          <h3>{title}</h3>
          {annotations && <RatingButton volume={volume} onClick={onRate} />}
        </div>
        {author && <p className="volume-author">{author}</p>}
        {blurb && <p className="volume-blurb">{blurb}</p>}
        {(status !== 'unplayed' || annotations?.status) && (
          <p>{[STATUS_WORDS[status], playedMs >= 60_000 && playTime(playedMs)].filter(Boolean).join(' · ')}</p>
        )}
        {notes[0] && <p className="volume-note">{notes[0].slice(0, 200)}</p>}
        {cards.length > 0 && (
          <p className="hint">
            {latest ? `Turn ${latest.turn}, ${ago(latest.updatedAt)} · ` : status === 'unplayed' && 'Not played yet · '}
            {cards.length > 1 && `${cards.length} versions · `}
            {fileSize(storageUsed(volume))}
          </p>
        )}
        {wins && <p className="hint">{wins}</p>}
        <div className="field-row">
          <button type="button" className="button" aria-label={`${verb} ${title}`} onClick={latest ? resume : onBegin}>
            {verb}
          </button>
          {cards.length > 0 && (
            <button type="button" className="button plain" aria-label={`Playthroughs of ${title}`} onClick={onDetails}>
              Playthroughs
            </button>
          )}
        </div>
      </div>
    </article>
  );
}
