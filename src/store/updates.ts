/** The service worker, which keeps the app for offline use. A new version waits until the player asks for it. */
import { create } from 'zustand';
import { PACKED_GAME } from './packed.ts';
import { usePlayer } from './player.ts';

/** `update` is present once a new version is ready. */
export const useUpdate = create<{ update?: () => void }>()(() => ({}));

/** Waits for a story that is opening, so that filling the cache does not compete with it. */
export function keepOffline(): void {
  if (!import.meta.env.PROD || PACKED_GAME || !('serviceWorker' in navigator)) return;
  const registerWhenIdle = (): void => {
    if (usePlayer.getState().inFlight) return;
    unsubscribe();
    register().catch(console.error);
  };
  const unsubscribe = usePlayer.subscribe(registerWhenIdle);
  addEventListener('load', registerWhenIdle, { once: true });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  const offerWaiting = (): void => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const update = (): void => {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      // Another tab may have let it in already.
      if (waiting.state === 'installed') waiting.postMessage({ type: 'SKIP_WAITING' });
      else location.reload();
    };
    useUpdate.setState({ update });
  };
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', offerWaiting);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offerWaiting();
}
