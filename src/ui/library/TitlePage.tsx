import { type ReactNode, useEffect } from 'react';
import { newestFirst } from '../../engine/library/works/protocol.ts';
import { refreshShelf, useLibrary } from '../../store/library.ts';
import { PACKED_GAME } from '../../store/packed.ts';
import { open } from '../../store/play.ts';
import { addToLibrary } from '../../store/shelf.ts';
import { chooseFiles } from '../choose-files.ts';
import { Cover } from './Cover.tsx';
import { IntakeDialog } from './IntakeDialog.tsx';
import { ago, whereIn } from './wording.ts';
import './title-page.css';

/** Stands in for the library on a page that is one game's own. */
export default function TitlePage(): ReactNode {
  const { title, address = '' } = PACKED_GAME ?? {};
  const games = useLibrary(({ shelf }) => shelf?.games) ?? [];
  const [card] = games.filter(({ sources }) => sources.includes(address)).sort(newestFirst);
  const playthroughs = useLibrary(({ shelf }) => shelf?.playthroughs) ?? [];
  const played = playthroughs.filter(({ turn, deletedAt }) => turn > 0 && !deletedAt);
  useEffect(() => void refreshShelf(), []);
  return (
    <main className="opening title-page">
      {card?.cover && <Cover title={card.title} cover={card.cover} />}
      <h1>{title}</h1>
      {card?.author && <p className="author">{card.author}</p>}
      {card?.blurb && <p className="blurb">{card.blurb}</p>}
      <button type="button" className="button primary" onClick={() => open({ type: 'address', address })}>
        Continue
      </button>
      <button type="button" className="button" onClick={() => open({ type: 'address', address, fresh: true })}>
        New playthrough
      </button>
      <button type="button" className="button plain" onClick={() => chooseFiles('file', addToLibrary)}>
        Import a backup
      </button>
      {playthroughs.length > 1 && played.length > 0 && (
        <details>
          <summary>All playthroughs</summary>
          {played.map((each) => (
            <button
              key={each.id}
              type="button"
              className="button"
              onClick={() => open({ type: 'playthrough', id: each.id })}
            >
              {whereIn(each)}, {ago(each.updatedAt)}
            </button>
          ))}
        </details>
      )}
      <IntakeDialog />
    </main>
  );
}
