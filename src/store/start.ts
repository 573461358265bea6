import { openFromAddress, updateAddress } from './address.ts';
import { type EngineWorker, linkEngine, sendPreferences } from './engine-link.ts';
import { hear, windClock } from './news.ts';
import { replaceEngine, showProblem } from './play.ts';
import { CLOSED, usePlayer } from './player.ts';
import { useSettings } from './settings.ts';

export function createWorker(): EngineWorker {
  return new Worker(new URL('../engine/worker.ts', import.meta.url), { type: 'module' });
}

/** Connects the store to an engine and to the page. Gives the function that disconnects it. */
export function startStore(createEngine: () => EngineWorker): () => void {
  const page = new AbortController();
  linkEngine(createEngine, { news: hear, crash });
  const subscriptions = [useSettings.subscribe(sendPreferences), usePlayer.subscribe(updateAddress)];
  addEventListener('popstate', openFromAddress, page);
  for (const listener of [sendPreferences, windClock]) document.addEventListener('visibilitychange', listener, page);
  openFromAddress();
  return () => {
    page.abort();
    for (const unsubscribe of subscriptions) unsubscribe();
    usePlayer.setState(CLOSED);
  };
}

/** An engine that crashes while opening is not tried again, or it would never stop. */
function crash(): void {
  const { inFlight, snapshot } = usePlayer.getState();
  if (snapshot && inFlight?.type !== 'open') {
    replaceEngine('The engine failed and was restarted. You are back at your last move.');
    return;
  }
  usePlayer.setState({ inFlight: undefined, stalled: false });
  showProblem('Inglenook could not start', 'Its engine failed to load. Check your connection, and reload the page.');
}
