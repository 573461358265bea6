/** Where each story format keeps its state, for its own reload to find. Putting that back is what resumes a story. */
import type { KeptFormat } from '../../../engine/games/web/protocol.ts';

export interface Format {
  /** The element that the passage is shown in. */
  passage: string;
  /** Styles that hold while its words are read, for what is in that element and is not the passage. */
  whileRead?: string;
  /** Where the state is. An item in `localStorage` is then kept with the move, and not with the story's saves. */
  area: 'session' | 'local';
  isState(name: string): boolean;
  /** What to start from, given a write of the state and the one before. Nothing if the last answer stands. */
  onArrival?(state: string, before: string | undefined): string | undefined;
}

export const FORMATS: Record<KeptFormat, Format> = {
  sugarcube: { passage: '#passages .passage', area: 'session', isState: (name) => name.endsWith('.state') },
  harlowe: {
    passage: 'tw-passage',
    whileRead: 'tw-sidebar, tw-sidebar * { visibility: hidden !important }',
    area: 'session',
    isState: (name) => name === 'Saved Session',
  },
  chapbook: {
    passage: '#page > article',
    // Chapbook 1 keeps the new passage hidden while the last one fades out beside it.
    whileRead: `#page > article > .fade-out, #page > article > .fade-out * { visibility: hidden !important }
      #page > article > :has(+ .fade-out) { visibility: visible !important }`,
    area: 'local',
    // The rest of the name differs by version. The item that is left out only tries whether there is storage.
    isState: (name) => name.startsWith('chapbook-') && name !== 'chapbook-test',
    // It runs the last passage's variables again when it starts, so it is given them as they were before it.
    onArrival: (state, before = '{}') => {
      const [{ trail }, earlier] = [JSON.parse(state), JSON.parse(before)];
      if (!trail) return state;
      return JSON.stringify(trail) === JSON.stringify(earlier.trail)
        ? undefined
        : JSON.stringify({ ...earlier, trail });
    },
  },
};
