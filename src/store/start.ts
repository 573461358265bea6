import { followHistory, openLink } from './address.ts';
import { pickedFiles, receiveWhenRead } from './brought-files.ts';
import { takeDrops } from './drop.ts';
import { dropWorker, type EngineWorker, linkEngine, sendPreferences, unlinkEngine } from './engine-link.ts';
import { askForPersistence, refreshShelf, useLibrary } from './library.ts';
import { lookForNewerVersion } from './newer-version.ts';
import { hear, windClock } from './news.ts';
import { showProblem } from './notices.ts';
import { STORAGE_NAME } from './packed.ts';
import { replaceEngine, sendNext } from './play.ts';
import { CLOSED, changeQueue, type PlayerState, usePlayer } from './player.ts';
import { useSettings } from './settings.ts';
import { keepUnsent } from './unsent.ts';

interface Launch {
  files: FileSystemFileHandle[];
  targetURL?: string;
}

interface Launchable {
  launchQueue?: { setConsumer(consumer: (launch: Launch) => void): void };
}

/** The worker keeps the library under its own name. */
export function createWorker(): EngineWorker {
  return new Worker(
    new URL('../engine/worker/worker.ts', import.meta.url),
    /* @vite-ignore */ { type: 'module', name: STORAGE_NAME },
  );
}

/** Connects the store to an engine and to the page. Gives the function that disconnects it. */
export function startStore(createEngine: () => EngineWorker): () => void {
  const page = new AbortController();
  linkEngine(createEngine, { news: hear, changed, crash });
  const subscriptions = [
    useSettings.subscribe(sendPreferences),
    ...[keepUnsent, lookForNewerVersion, protectFirstMove].map(usePlayer.subscribe),
  ];
  addEventListener('beforeunload', (event) => usePlayer.getState().snapshot?.unsaved && event.preventDefault(), page);
  addEventListener('pagehide', letGo, page);
  addEventListener('focus', stopFollowing, page);
  for (const listener of [sendPreferences, windClock, sendNext])
    document.addEventListener('visibilitychange', listener, page);
  takeDrops(page.signal);
  let loadedAt: string | undefined = location.href;
  followHistory(page.signal);
  if (!usePlayer.getState().inFlight) void refreshShelf();
  (window as Launchable).launchQueue?.setConsumer(({ files, targetURL }) => {
    if (files.length > 0) receiveWhenRead(Promise.all(files.map((handle) => handle.getFile())).then(pickedFiles));
    // The launch that loaded this page is told of too, and its address has been followed already.
    else if (targetURL && targetURL !== loadedAt) openLink(targetURL);
    loadedAt = undefined;
  });
  return () => {
    page.abort();
    dropWorker();
    usePlayer.setState(CLOSED);
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

/**
 * A page that is left may be frozen for Back. In WebKit, a worker frozen in the middle of a write keeps every other tab
 * from the library. Play that is not stored exists only in the worker, so that one stays.
 */
function letGo({ persisted }: PageTransitionEvent): void {
  if (!persisted || usePlayer.getState().snapshot?.unsaved) return;
  unlinkEngine();
  addEventListener('pageshow', () => location.reload());
}

/** Another tab, or an import, has changed the library. */
function changed(behind: boolean): void {
  const { snapshot, inFlight } = usePlayer.getState();
  if (!snapshot && !inFlight) void refreshShelf();
  usePlayer.setState({ changedAt: Date.now() });
  if (!snapshot || !behind) return;
  usePlayer.setState({ behind });
  sendNext();
}

function stopFollowing(): void {
  if (!usePlayer.getState().following) return;
  usePlayer.setState({ following: false });
  windClock();
}

function protectFirstMove({ reply }: PlayerState, before: PlayerState): void {
  const moved = reply !== before.reply && reply?.type === 'turn';
  if (moved && useLibrary.getState().persistent === undefined) void askForPersistence();
}

/** An engine that crashes while opening is not tried again, or it would never stop. */
function crash(): void {
  const { inFlight, snapshot } = usePlayer.getState();
  if (snapshot && inFlight?.type !== 'open') {
    replaceEngine('The engine failed and was restarted. You are back at your last move.');
    return;
  }
  const why = 'The engine failed to load. Check your connection, and reload the page.';
  dropWorker(why);
  changeQueue({ type: 'failed' });
  usePlayer.setState({ stalled: false });
  showProblem('Inglenook could not start', why);
}
