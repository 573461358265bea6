/** The library's ways in to what came with a game. Each draws nothing if there is nothing to show. */
import { onDemand } from '../on-demand.tsx';

/** A button that opens the papers of a work's versions. */
export const PapersButton = onDemand(() => import('./PapersButton.tsx'));

/** The entries that came in the same folders as some games, and do not play. */
export const UnplayableEntries = onDemand(() => import('./UnplayableEntries.tsx'));
