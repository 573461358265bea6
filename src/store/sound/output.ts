/** The page's one way out to the loudspeaker, which stays shut until the player has tapped or typed. */
import { create } from 'zustand';

export const useOutput = create<{ context?: AudioContext }>()(() => ({}));

/** Safari lets a context run only if it is asked to during a tap, and stops it again for a phone call. */
function openOutput(): void {
  if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === 'undefined') return;
  const context = useOutput.getState().context ?? new AudioContext();
  const announce = (): void => useOutput.setState({ context });
  context.onstatechange = announce;
  // It stays suspended if the browser refuses, and the next tap asks again.
  if (context.state !== 'running') context.resume().catch(() => {});
  announce();
}

export function openOutputAtFirstTap(until: AbortSignal): void {
  if (navigator.userActivation?.hasBeenActive) openOutput();
  for (const type of ['click', 'keydown', 'touchend'])
    addEventListener(type, openOutput, { capture: true, signal: until });
  // A running context keeps the device's audio awake.
  until.addEventListener('abort', () => {
    const { context } = useOutput.getState();
    if (context) context.onstatechange = null;
    useOutput.setState({ context: undefined });
    context?.close().catch(() => {});
  });
}
