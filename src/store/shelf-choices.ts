import type { PlayStatus } from '../engine/library/annotations/protocol.ts';
import { deviceChoices } from './device-choices.ts';
import { STORAGE_NAME } from './packed.ts';

export interface ShelfChoices {
  /** Empty for all the games. */
  collection: string;
  filter: 'all' | PlayStatus | 'rated' | 'unrated';
  order: 'recent' | 'title' | 'author' | 'added' | 'rating' | 'time' | 'shuffled';
  remindsAtTwoHours: boolean;
}

export const [useShelfChoices, changeShelfChoices] = deviceChoices<ShelfChoices>(`${STORAGE_NAME}-shelf`, 1, {
  collection: '',
  filter: 'all',
  order: 'recent',
  remindsAtTwoHours: false,
});
