import type { Options, Panel } from '../../engine/games/mayi/protocol.ts';
import { refreshShelf, useLibrary } from '../../store/library.ts';
import { open } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';

const BUNDLED_ID = 'may-i';

/** Opens a fresh playthrough, so the finished one stays in the library and the cards are new. */
export async function playAgain(panel: Panel): Promise<void> {
  const { snapshot, generation } = usePlayer.getState();
  await refreshShelf();
  // Whatever the player has done since is the later request.
  if (generation !== usePlayer.getState().generation) return;
  const gameId = useLibrary.getState().shelf?.playthroughs.find(({ id }) => id === snapshot?.id)?.gameId;
  const how = { fresh: true, options: panel.apart ? optionsApart(panel) : optionsOf(panel) };
  open(gameId ? { type: 'library', gameId, ...how } : { type: 'address', address: BUNDLED_ID, ...how });
}

export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join('');
}

/** The host alone is seated. Guests come back to their seats by the same link. */
function optionsApart(panel: Panel): Record<string, string> {
  const players = panel.players.map((player, seat) =>
    seat > 0 && player.control === 'human' ? { ...player, name: '', control: 'strong' as const } : player,
  );
  return { ...optionsOf({ ...panel, players }), apart: newSecret() };
}

export function optionsOf({ players, rules, ask }: Panel): Required<Omit<Options, 'apart'>> {
  const bots = players.map(({ control }) => control).filter((control) => control !== 'human');
  const switched = (on: boolean): string => (on ? 'on' : 'off');
  return {
    players: `${players.length}`,
    humans: `${players.length - bots.length}`,
    bots: bots.join() || 'strong',
    names: players.map(({ name }) => name).join(),
    ask,
    'seventh-hand': switched(rules.seventhHand),
    'joker-points': `${rules.jokerPoints}`,
    'touching-runs': switched(rules.touchingRuns),
    'joker-swaps': switched(rules.jokerSwaps),
    'may-i-limit': `${rules.mayILimit ?? 'off'}`,
  };
}
