import type { OpenGame } from '../../game.ts';
import { ZcodeGame } from './zcode-game.ts';

export const open: OpenGame = async (bytes, setup, extras) =>
  extras?.resources?.some(({ usage }) => usage === 'Snd ')
    ? (await import('./sounding-game.ts')).openWithSound(ZcodeGame, bytes, setup, extras)
    : new ZcodeGame(bytes, setup);
