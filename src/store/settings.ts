import type { OfferLevel } from '../engine/offers/protocol.ts';
import type { ModelSettings } from '../engine/protocol.ts';
import { deviceChoices } from './device-choices.ts';
import { PACKED_GAME, STORAGE_NAME } from './packed.ts';

/** The reader's choices for this device. They are in no backup or export. */
export interface Settings {
  theme: 'auto' | 'light' | 'dark' | 'contrast';
  size: 'small' | 'medium' | 'large' | 'largest';
  face: 'book' | 'sans' | 'mono';
  width: 'narrow' | 'medium' | 'wide';
  motion: 'auto' | 'reduced';
  /** The mute, which silences bleeps too. */
  sound: 'on' | 'off';
  bleeps: 'on' | 'off';
  offerLevel: OfferLevel;
  model?: ModelSettings;
}

const DEFAULTS: Settings = {
  theme: 'auto',
  size: 'medium',
  face: 'book',
  width: 'medium',
  motion: 'auto',
  sound: 'on',
  bleeps: 'on',
  offerLevel: 'basic',
};

export const [useSettings, changeSettings] = deviceChoices(
  `${STORAGE_NAME}-settings`,
  1,
  DEFAULTS,
  PACKED_GAME && withoutKey,
);

/** A packed game shares its origin with its host's other games, any of which could read a stored key. */
function withoutKey(settings: Partial<Settings>): Partial<Settings> {
  return settings.model?.type === 'server' ? { ...settings, model: { ...settings.model, key: undefined } } : settings;
}
