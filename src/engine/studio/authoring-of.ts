import { KINDS, type Kind } from '../kinds.ts';
import { Problem } from '../problem.ts';
import type { Authoring } from './authoring.ts';

export async function authoringOf(kind: string, kinds: readonly Kind[] = KINDS): Promise<Authoring> {
  const authoring = await kinds.find(({ id }) => id === kind)?.authoring?.();
  if (!authoring) throw new Problem('This kind of game cannot be written in the studio.');
  return authoring;
}
