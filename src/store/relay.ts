import type { RelayAddress } from '../engine/relay/protocol.ts';
import { deviceChoices } from './device-choices.ts';
import { STORAGE_NAME } from './packed.ts';

/** The relay for this device's next table or synced library. It is in no backup. */
export const [useRelay, changeRelay] = deviceChoices<RelayAddress>(`${STORAGE_NAME}-relay`, 1, { address: '' });
