import type { Consultations } from '../../engine/games/web/protocol.ts';
import { ask } from '../../store/engine-link.ts';

/** Rejects with an error whose message is for the player. */
export async function consult<Name extends keyof Consultations>(
  playthrough: string,
  name: Name,
  ...args: Parameters<Consultations[Name]>
): Promise<{ gameId: string; answer: ReturnType<Consultations[Name]> }> {
  const { gameId, answer } = await ask('consult', playthrough, [name, ...args]);
  return { gameId, answer: answer as ReturnType<Consultations[Name]> };
}
