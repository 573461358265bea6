import { NO_LIGHT, placeName } from '../../parser-games/place-name.ts';
import type { View } from '../../protocol.ts';
import { runsToString } from '../../text.ts';
import { keyboardRequest, type Screen } from './screen.ts';

/** The last heading, if there is no status line or it agrees; otherwise what the status line starts with. */
export function placeOf(screen: Screen): View['place'] {
  const { windows, heading } = screen;
  const [grid] = windows.filter((open) => open.type === 'grid').sort((a, b) => a.top - b.top);
  const rows = grid?.rows.filter((row) => runsToString(row).trim() !== '') ?? [];
  const names = rows.map((row) => placeName({ grid: { columns: 0, rows: [row] } }));
  const name = names.length === 0 || names.some((shown) => shown === heading) ? heading : names[0];
  // While a story waits for a key, its status line may hold the title of a menu.
  if (name !== heading && keyboardRequest(screen)?.type === 'char') return undefined;
  // Nothing tells like-named rooms apart, so they are one place.
  return name && !NO_LIGHT.test(name) ? { id: name, name } : undefined;
}
