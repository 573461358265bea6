import type { Found, Search } from '../library/find-playthrough.ts';
import type { Library } from '../library/library.ts';
import type { RemoteTable } from '../remote-table/remote-table.ts';

/** What a question may use of the engine. */
export interface Asked {
  readonly current: Found;
  readonly open: Found | undefined;
  readonly table?: RemoteTable;
  readonly search: Search;
  readonly library: Library;
  announceChange(): Promise<void>;
}
