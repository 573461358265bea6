import type { Status } from '../display/protocol.ts';
import { runsToString } from '../text.ts';

/** Inform puts the player in a room of this name whenever there is no light. */
export const NO_LIGHT = /^darkness$/i;

/** By custom the status line starts with it. */
export function placeName({ line, grid }: Status): string {
  const [first = ''] = (line?.left ?? runsToString(grid?.rows[0] ?? [])).trim().split(/ {2,}/);
  // A posture may follow it: "Kitchen (on the stool)", or "River, in the boat".
  return first.replace(/ \(.*|, (in|on) the .*/, '');
}
