import type { OpenGame } from '../../game.ts';
import { ZcodeGame } from './zcode-game.ts';

export const open: OpenGame = async (bytes, setup, extras) =>
  extras?.resources?.some(({ usage }) => usage === 'Snd ')
    ? new (await import('./sounding-game.ts')).SoundingGame(bytes, setup, extras)
    : new ZcodeGame(bytes, setup);
