import { useState } from 'react';
import type { Panel, Seat } from '../../engine/games/mayi/protocol.ts';

/**
 * The game hides hands while the device is passed on, but undo or a reload can land straight on somebody's turn.
 * Where people share the device, this keeps that hand hidden too, until `lift` is called.
 */
export function useCurtain(panel: Panel): { panel: Panel; lift(): void } {
  // `null` is the game's own hand-over, after which whoever comes is expected.
  const [expected, setExpected] = useState<Seat | null>();
  if (panel.seat !== expected && (panel.seat === null || expected === null)) setExpected(panel.seat);
  const shared = panel.players.filter(({ control }) => control === 'human').length > 1;
  const drawn = shared && expected !== null && panel.seat !== expected;
  return { panel: drawn ? { ...panel, seat: null, hand: [], fresh: [] } : panel, lift: () => setExpected(panel.seat) };
}
