import { deviceChoices } from './device-choices.ts';
import { STORAGE_NAME } from './packed.ts';

/** Whether this device's library is synced. Unless it is, none of the code for that is loaded. */
export const [useSyncing, changeSyncing] = deviceChoices(`${STORAGE_NAME}-sync`, 1, { isOn: false });
