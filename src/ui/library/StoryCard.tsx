import type { ReactNode } from 'react';
import { close } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { Cover } from './Cover.tsx';
import { inStudio } from './in-studio.ts';
import type { Volume } from './volumes.ts';
import { ago } from './wording.ts';

/** A story that is written in the studio. */
export function StoryCard({ volume, onDetails }: { volume: Volume; onDetails(): void }): ReactNode {
  const { key: id, title, author, blurb, cover, story } = volume;
  const edit = (): void => {
    // Anything that was still opening is the earlier request.
    close();
    usePlayer.setState({ writing: id });
  };
  return (
    <article className="volume" aria-label={title}>
      <Cover title={title} cover={cover} />
      <div>
        <h3>{title}</h3>
        {author && <p className="volume-author">{author}</p>}
        {blurb && <p className="volume-blurb">{blurb}</p>}
        {story?.writtenAt && <p className="hint">Edited {ago(story.writtenAt)}</p>}
        <div className="field-row">
          <button type="button" className="button" aria-label={`Edit ${title}`} onClick={edit}>
            Edit
          </button>
          <button
            type="button"
            className="button plain"
            aria-label={`Play ${title}`}
            onClick={() => inStudio(({ playStory }) => playStory(id, title, false))}
          >
            Play
          </button>
          <button type="button" className="button plain" aria-label={`More about ${title}`} onClick={onDetails}>
            More
          </button>
        </div>
      </div>
    </article>
  );
}
