import { world } from './world.ts';

export interface Bench {
  name: string;
  /** Prints its own figures. `folders` are the command line's arguments: folders of outside stories. */
  run(folders: string[]): Promise<void>;
}

export const BENCHES: readonly Bench[] = [world];
