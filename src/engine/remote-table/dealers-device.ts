import { Device } from '../playthrough/device.ts';
import type { Position } from '../playthrough/records.ts';
import { Problem } from '../problem.ts';

/** The host's device is never passed round. It speaks for whichever seat the dealer is serving. */
export class DealersDevice extends Device {
  seat = 0;
  /** While this is false, a jump is not made, and is noted in `wanted`. */
  mayJump = false;
  wanted?: Position;

  override get isShared(): boolean {
    return true;
  }

  override get holder(): number {
    return this.seat;
  }

  /** The dealer briefs each seat itself. */
  override follow(): ReturnType<Device['follow']> {
    return { texts: [], wasPassedOn: false };
  }

  override beforeJump(to: Position): void {
    if (this.mayJump) return;
    this.wanted = to;
    throw new Problem('The others have not agreed to that.');
  }
}
