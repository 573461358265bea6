import { type ComponentType, Fragment, type ReactNode } from 'react';
import { usePlayer } from '../../store/player.ts';
import { KIND_PAGES } from '../kind-pages.ts';
import { onDemand } from '../on-demand.tsx';
import { CommandBox } from '../prompt/CommandBox.tsx';
import { Notice } from '../prompt/Notice.tsx';
import { PromptChoices } from '../prompt/PromptChoices.tsx';
import { Announcer } from './Announcer.tsx';
import { Aside } from './Aside.tsx';
import { StatusLine } from './StatusLine.tsx';
import { StoryBanners } from './StoryBanners.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Transcript } from './Transcript.tsx';
import './story.css';

const Panes = onDemand(() => import('../panes/Panes.tsx'));
const Returned = onDemand(() => import('../prompt/Returned.tsx'));

/** A table across devices has banners and a toolbar of its own. */
export function StoryScreen({
  Banners = StoryBanners,
  Tools = Toolbar,
}: {
  Banners?: ComponentType;
  Tools?: ComponentType;
}): ReactNode {
  const kind = usePlayer(({ snapshot }) => snapshot?.kind ?? '');
  const title = usePlayer(({ snapshot }) => snapshot?.title);
  const hasPanes = usePlayer(({ snapshot }) => snapshot?.view.status.panes !== undefined);
  const hasReturned = usePlayer(({ returned }) => returned.length > 0);
  const {
    Stage = hasPanes ? Panes : Fragment,
    PromptBar,
    drawsOffers = false,
    announces,
    takesProse,
  } = KIND_PAGES[kind] ?? {};
  return (
    <div className="story-screen">
      <main className="reading">
        <h1 className="unseen">{title}</h1>
        <Banners />
        <div className="masthead">
          <StatusLine />
          <Tools />
        </div>
        <Stage>
          <Transcript />
        </Stage>
        <div className="desk">
          <Notice />
          <PromptChoices drawsOffers={drawsOffers} />
          {PromptBar && <PromptBar />}
          {hasReturned && <Returned />}
          <CommandBox takesProse={takesProse} />
        </div>
        <Announcer silent={announces} />
      </main>
      <Aside />
    </div>
  );
}
