import type { OpenGame } from '../../game.ts';
import type { Kind } from '../../kinds.ts';
import { Problem } from '../../problem.ts';

export const open: OpenGame = () => {
  throw new Problem('This kind of game cannot be played yet.');
};
export const gather: NonNullable<Kind['gather']> = async () => undefined;
export const about: NonNullable<Kind['about']> = async () => ({});
export const check: NonNullable<Kind['check']> = async () => [];
