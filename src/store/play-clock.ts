/** Counts the time for which a story is on the screen. */
import { useOpenGame } from './annotations.ts';
import { readStored, writeStored } from './local-storage.ts';
import { STORAGE_NAME } from './packed.ts';
import { keepPending, randomId, tryHandingIn } from './pending-annotations.ts';

const TICK_MS = 1000;
const MINUTE_MS = 60_000;
/** A longer wait between ticks was spent asleep. */
const LONGEST_TICK_MS = 10_000;
/** A holder that has missed this much was killed. */
const LEASE_MS = 3000;

const LEASE = `${STORAGE_NAME}-clock`;

/** Of all the tabs that show a story, only the one that holds this counts. Time until `at` has been counted. */
interface Lease {
  holder?: string;
  at: number;
}

/** Counts from `since`, a reading of `performance.now`, until the function that it gives is called. */
export function startPlayClock(gameIds: string[], since: number): () => void {
  const id = randomId();
  const listening = new AbortController();
  let ms = 0;
  let handedInMs = 0;
  let lastTick = since;
  let isShown = !document.hidden;

  const handIn = (): void => {
    if (ms > handedInMs) void tryHandingIn();
    handedInMs = ms;
  };
  const tick = (how?: 'take over' | 'let go'): void => {
    const waited = performance.now() - lastTick;
    lastTick += waited;
    if (!isShown) return;
    const { holder, at = 0 } = readStored<Lease>(LEASE) ?? {};
    // The device's clock may have been set back.
    const uncounted = holder === id ? waited : Math.abs(Date.now() - at);
    if (holder && holder !== id && uncounted < LEASE_MS && how !== 'take over') return;
    writeStored(LEASE, { holder: how === 'let go' ? undefined : id, at: Date.now() } satisfies Lease);
    if (waited > LONGEST_TICK_MS) return;
    ms += Math.min(waited, uncounted);
    keepPending(id, { gameIds, sitting: { id, ms } });
    // As the game's whole time reaches each minute, so that what is shown of it, and the reminder, are on time.
    const stored = useOpenGame.getState().annotations?.playedMs ?? 0;
    if ((stored % MINUTE_MS) + ms - handedInMs >= MINUTE_MS) handIn();
  };
  // A page is hidden as it is left, and in WebKit a write that is cut off then can hold up the next page's. So the
  // time stays pending.
  const pause = (): void => {
    tick('let go');
    isShown = false;
  };
  const resume = (): void => {
    if (!isShown) lastTick = performance.now();
    isShown = !document.hidden;
    if (readStored<Lease>(LEASE)?.holder !== id) tick('take over');
  };

  const options = { capture: true, signal: listening.signal };
  document.addEventListener('visibilitychange', () => (document.hidden ? pause() : resume()), options);
  addEventListener('pagehide', () => tick('let go'), options);
  for (const type of ['focus', 'pointerdown', 'keydown']) addEventListener(type, resume, options);
  const timer = setInterval(() => tick(isInFrame() ? 'take over' : undefined), TICK_MS);
  tick('take over');
  return () => {
    listening.abort();
    clearInterval(timer);
    pause();
    handIn();
  };
}

/** The page hears nothing of what the player does there. */
function isInFrame(): boolean {
  return document.activeElement instanceof HTMLIFrameElement && document.hasFocus();
}
