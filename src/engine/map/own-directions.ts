import type { MapWay } from './protocol.ts';

/** The name of a way that is a direction, but no point of the compass: "aft", or "hubward" of "go hubward". */
export function ownDirectionOf({ direction, command }: MapWay): string | undefined {
  if (direction) return /^(fore|aft|port|starboard)$/.test(direction) ? direction : undefined;
  return /^go (?!back$)(\S+)$/.exec(command)?.[1];
}
