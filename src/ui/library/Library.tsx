import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { pickedFiles } from '../../store/brought-files.ts';
import { receiveFiles } from '../../store/files.ts';
import { refreshShelf, useLibrary } from '../../store/library.ts';
import { changeLastTable, followsLink, takePairingLink, useLastTable } from '../../store/links.ts';
import { tryHandingIn } from '../../store/pending-annotations.ts';
import { open } from '../../store/play.ts';
import { addToLibrary, bringBack } from '../../store/shelf.ts';
import { useSyncing } from '../../store/syncing.ts';
import { Banner } from '../Banner.tsx';
import { chooseFiles } from '../choose-files.ts';
import { FileButton } from '../FileButton.tsx';
import { IconButton } from '../Icon.tsx';
import { KIND_PAGES } from '../kind-pages.ts';
import { onDemand } from '../on-demand.tsx';
import { SearchField } from '../SearchField.tsx';
import { ExportRatingsButton } from '../shelf/ExportRatingsButton.tsx';
import { needsArranging, OwnGames } from '../shelf/OwnGames.tsx';
import { UpdateBanner } from '../UpdateBanner.tsx';
import { inFull, isInBin } from './bin.ts';
import { Cover } from './Cover.tsx';
import { EmptyBinDialog } from './EmptyBinDialog.tsx';
import { IntakeDialog } from './IntakeDialog.tsx';
import { inStudio, storeUnstoredEdits } from './in-studio.ts';
import { NoRoomDialog } from './NoRoomDialog.tsx';
import { ImportAdvice, Safekeeping, StorageAdvice } from './Safekeeping.tsx';
import { StoryCard } from './StoryCard.tsx';
import { VolumeCard } from './VolumeCard.tsx';
import { VolumeDialog } from './VolumeDialog.tsx';
import { matches, type Volume, volumesOf } from './volumes.ts';
import { ago, whereIn } from './wording.ts';
import './library.css';

const SettingsDialog = onDemand(() => import('../dialogs/SettingsDialog.tsx'));

const SyncDialog = onDemand(() => import('../sync/SyncDialog.tsx'));

const SyncLine = onDemand(() => import('../sync/SyncLine.tsx'));

const NewStoryDialog = onDemand(() => import('./NewStoryDialog.tsx'));

const VolumeAnnotationsDialog = onDemand(() => import('../shelf/VolumeAnnotationsDialog.tsx'));

const SECTIONS: Record<Volume['section'], string> = {
  written: 'Your stories',
  bundled: 'Inglenook’s games',
  own: 'Your games',
  classic: 'Free classics to download',
};

type Shown =
  | { type: 'details' | 'set-up' | 'rating'; key: string }
  | { type: 'settings' | 'empty-bin' | 'new-story' | 'sync'; key?: undefined; pasted?: string };

export default function Library(): ReactNode {
  const { shelf, working, deleted, unstored } = useLibrary();
  const [words, setWords] = useState('');
  const [shown, show] = useState<Shown>();
  useEffect(() => void tryHandingIn().then(storeUnstoredEdits).then(refreshShelf), []);
  // Whatever has changed the shelf may have made room.
  useEffect(() => void (shelf && useLibrary.getState().unstored && storeUnstoredEdits()), [shelf]);
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      const pasted = clipboardData?.getData('text').trim();
      if (pasted && !(target instanceof Element && target.closest('input, dialog')) && !followsLink(pasted))
        show({ type: 'new-story', pasted });
    };
    const onAddress = (): void => {
      const pasted = takePairingLink();
      if (pasted) show({ type: 'sync', pasted });
    };
    const listening = new AbortController();
    document.addEventListener('paste', onPaste, listening);
    addEventListener('hashchange', onAddress, listening);
    onAddress();
    return () => listening.abort();
  }, []);
  const isSynced = useSyncing(({ isOn }) => isOn);
  const showSync = (): void => show({ type: 'sync' });

  const volumes = useMemo(() => (shelf ? volumesOf(shelf) : []), [shelf]);
  const found = volumes.filter((volume) => matches(volume, words));
  const chosen = volumes.find(({ key }) => key === shown?.key);
  // Its game has gone in another tab, and the dialog must not return if the game does.
  if (shown?.key && !chosen) show(undefined);
  const SetUp = KIND_PAGES[chosen?.setUp ?? '']?.SetUp;
  const hide = (): void => show(undefined);
  const begin = ({ key, title, setUp, source, story }: Volume): void => {
    if (story) inStudio(({ playStory }) => playStory(story.id, title, true));
    else if (setUp) show({ type: 'set-up', key });
    else open({ ...source, fresh: true });
  };
  const cardOf = (volume: Volume): ReactNode => {
    const { key, story } = volume;
    const Card = story ? StoryCard : VolumeCard;
    return (
      <Card
        key={key}
        volume={volume}
        onBegin={() => begin(volume)}
        onDetails={() => show({ type: 'details', key })}
        onRate={() => show({ type: 'rating', key })}
      />
    );
  };
  const isArranged = needsArranging(volumes);

  return (
    <main className="library">
      <UpdateBanner />
      <div className="library-page">
        <div className="library-title">
          <img src="icons/icon.svg" alt="" width={52} height={52} />
          <div>
            <h1>Inglenook</h1>
            <p>Type or tap. Take back any move. Never lose your place.</p>
          </div>
          <IconButton icon="settings" label="Settings" onClick={() => show({ type: 'settings' })} />
        </div>
        {isSynced && <SyncLine onOpen={showSync} />}
        {shelf?.unavailable && (
          <p className="advice" role="alert">
            {shelf.unavailable} You can play, but nothing will be saved.
          </p>
        )}
        {unstored && (
          <p className="advice" role="alert">
            {unstored}
          </p>
        )}
        <LastTable />
        <Continue volumes={volumes} />
        <div className="library-buttons">
          <FileButton className="button primary" multiple onFiles={(files) => receiveFiles(pickedFiles(files))}>
            Open a story
          </FileButton>
          <button type="button" className="button" onClick={() => show({ type: 'new-story' })}>
            New story
          </button>
          <button type="button" className="button" onClick={() => chooseFiles('folder', addToLibrary)}>
            Add a folder
          </button>
          <SearchField
            label="Search the library"
            value={words}
            onChange={(typed) => setWords(followsLink(typed) ? '' : typed)}
          />
        </div>
        <p className="hint" role="status">
          {working ??
            (shelf && found.length === 0 ? (
              'No game matches that.'
            ) : (
              <span className="drop-hint">Or drop a story, a zip or a folder anywhere on this page.</span>
            ))}
        </p>
        {isArranged && <OwnGames volumes={volumes} words={words} cardOf={cardOf} />}
        {(Object.keys(SECTIONS) as Volume['section'][]).map((section) => {
          if (section === 'own' && shelf?.games.length === 0)
            return !isSynced && <ImportAdvice key={section} onSync={showSync} />;
          // A full shelf is what its owner comes for, so it goes before the games that everyone has.
          if (isArranged && section === 'own') return null;
          const some = found.filter((volume) => volume.section === section);
          return (
            some.length > 0 && (
              <section key={section} aria-labelledby={section}>
                <h2 id={section}>{SECTIONS[section]}</h2>
                <div className="volumes">{some.map(cardOf)}</div>
              </section>
            )
          );
        })}
        {shelf && shelf.games.length > 0 && (
          <Safekeeping shelf={shelf} onSync={showSync} onEmptyBin={() => show({ type: 'empty-bin' })}>
            <ExportRatingsButton volumes={volumes} />
          </Safekeeping>
        )}
      </div>
      {deleted && shelf && isInBin(deleted, shelf) && (
        <div className="library-foot">
          <Banner
            action="Undo"
            onAction={() => bringBack(deleted)}
            onDismiss={() => useLibrary.setState({ deleted: undefined })}
          >
            Deleted {inFull(deleted)}.
          </Banner>
        </div>
      )}
      <IntakeDialog />
      <NoRoomDialog />
      {shown?.type === 'details' && chosen && (
        <VolumeDialog volume={chosen} onBegin={() => begin(chosen)} onClose={hide} />
      )}
      {shown?.type === 'rating' && chosen && <VolumeAnnotationsDialog volume={chosen} onClose={hide} />}
      {shown?.type === 'empty-bin' && shelf && <EmptyBinDialog shelf={shelf} onClose={hide} />}
      {shown?.type === 'new-story' && <NewStoryDialog pasted={shown.pasted} onClose={hide} />}
      {shown?.type === 'sync' && <SyncDialog key={shown.pasted} link={shown.pasted} onClose={hide} />}
      {shown?.type === 'settings' && <SettingsDialog onClose={hide} />}
      {shown?.type === 'set-up' && chosen && SetUp && (
        <SetUp begin={(options) => open({ ...chosen.source, fresh: true, options })} cancel={hide} />
      )}
    </main>
  );
}

function LastTable(): ReactNode {
  const { host, hash } = useLastTable();
  if (!hash) return null;
  return (
    <div className="advice">
      <p>You were a guest at {host}’s table.</p>
      <button type="button" className="button" onClick={() => location.assign(hash)}>
        Go back to it
      </button>
      <IconButton icon="close" label="Forget this table" onClick={() => changeLastTable({ hash: '' })} />
    </div>
  );
}

function Continue({ volumes }: { volumes: Volume[] }): ReactNode {
  const played = volumes.flatMap((volume) => volume.playthroughs.slice(0, 1).map((latest) => ({ volume, latest })));
  const [last] = played.sort((a, b) => b.latest.updatedAt.localeCompare(a.latest.updatedAt));
  if (!last) return null;
  const { volume, latest } = last;
  return (
    <>
      <button type="button" className="continue" onClick={() => open({ type: 'playthrough', id: latest.id })}>
        <Cover title={volume.title} cover={volume.cover} />
        <span>
          <span className="continue-word">Continue</span> <span className="continue-title">{volume.title}</span>{' '}
          <span className="hint">
            {[latest.name, whereIn(latest), ago(latest.updatedAt)].filter(Boolean).join(' · ')}
          </span>
        </span>
      </button>
      <StorageAdvice />
    </>
  );
}
