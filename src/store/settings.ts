import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { OfferLevel } from '../engine/offers/protocol.ts';
import type { ModelSettings } from '../engine/protocol.ts';
import { PACKED_GAME, STORAGE_NAME } from './packed.ts';

/** The reader's choices for this device. They are in no backup or export. */
export interface Settings {
  theme: 'auto' | 'light' | 'dark' | 'contrast';
  size: 'small' | 'medium' | 'large' | 'largest';
  face: 'book' | 'sans' | 'mono';
  width: 'narrow' | 'medium' | 'wide';
  motion: 'auto' | 'reduced';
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
  bleeps: 'on',
  offerLevel: 'basic',
};

export const useSettings = create<Settings>()(
  persist(() => DEFAULTS, {
    name: `${STORAGE_NAME}-settings`,
    version: 1,
    partialize: (settings) => (PACKED_GAME ? withoutKey(settings) : settings),
  }),
);

/** A packed game shares its origin with its host's other games, any of which could read a stored key. */
function withoutKey(settings: Settings): Settings {
  return settings.model?.type === 'server' ? { ...settings, model: { ...settings.model, key: undefined } } : settings;
}

export function changeSettings(change: Partial<Settings>): void {
  try {
    useSettings.setState(change);
  } catch {
    // Storage is full. The change has been made, and lasts until the tab is closed.
  }
}
