import { type ReactNode, useEffect, useState } from 'react';
import { close } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { keepChecking } from '../../store/studio/checking.ts';
import { keepFolder } from '../../store/studio/folder/index.ts';
import { endStudioWorker } from '../../store/studio/link.ts';
import { keepProject, useProject } from '../../store/studio/project.ts';
import { keepTrying } from '../../store/studio/trying/index.ts';
import { keepWorkspace } from '../../store/studio/workspace.ts';
import { IconButton } from '../Icon.tsx';
import { onDemand } from '../on-demand.tsx';
import { Desk } from './Desk.tsx';
import { useTitle } from './use-title.ts';
import { Saved, Warnings } from './Warnings.tsx';
import './studio.css';

const DIALOGS = {
  versions: onDemand(() => import('./keeping/VersionsDialog.tsx')),
  clash: onDemand(() => import('./keeping/ClashDialog.tsx')),
  kept: onDemand(() => import('./keeping/KeptDialog.tsx')),
  publish: onDemand(() => import('./keeping/PublishDialog.tsx')),
};

export default function Studio(): ReactNode {
  const id = usePlayer(({ writing }) => writing);
  const isOpen = useProject((project) => project.id === id && !!project.source);
  useEffect(() => (id ? keepProject(id) : undefined), [id]);
  return isOpen ? <OpenStory /> : <NoStory />;
}

function OpenStory(): ReactNode {
  const title = useTitle();
  const [shown, show] = useState<keyof typeof DIALOGS>();
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const stops = [endStudioWorker, keepWorkspace(), keepChecking(), keepTrying(), keepFolder()];
    setReady(true);
    return () => {
      for (const stop of stops.toReversed()) stop();
    };
  }, []);
  useEffect(() => {
    document.title = `${title} · Studio · Inglenook`;
  }, [title]);
  useEffect(() => {
    // The browser would offer to save the page.
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 's' && (event.ctrlKey || event.metaKey)) event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  const Shown = shown && DIALOGS[shown];
  return (
    <div className="studio">
      <header>
        <div className="studio-bar">
          <IconButton icon="back" label="Library" onClick={close} />
          <h1>{title}</h1>
          <Saved onClick={() => show('kept')} />
          <button type="button" className="button plain studio-versions" onClick={() => show('versions')}>
            <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M4.5 9a8 8 0 1 1-.4 4.5M4 4.5V9h4.5M12 8v4.5l3 1.8" />
            </svg>
            <span>Versions</span>
          </button>
          <button type="button" className="button primary" onClick={() => show('publish')}>
            Publish
          </button>
        </div>
        <Warnings onClash={() => show('clash')} onFolder={() => show('kept')} />
      </header>
      {isReady && <Desk />}
      {Shown && <Shown onClose={() => show(undefined)} />}
    </div>
  );
}

function NoStory(): ReactNode {
  const { trouble, isGone } = useProject();
  const why =
    trouble ??
    (isGone &&
      'That story is not in this browser’s library. If you wrote it somewhere else, import a backup from there.');
  return (
    <main className="opening">
      <h1>{why ? 'That story could not be opened' : 'Opening the studio…'}</h1>
      {why && <p role="alert">{why}</p>}
      <button type="button" className="button" onClick={close}>
        Library
      </button>
    </main>
  );
}
