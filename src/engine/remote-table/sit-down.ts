import type { OpenSource } from '../library/protocol.ts';
import { browserNetwork } from '../relay/network.ts';
import { Guest } from './guest.ts';
import { Host } from './host.ts';
import type { RemoteTable, TableEngine } from './remote-table.ts';

/** As the host of the playthrough that is open or, with none, as a guest. `left` is the table that this tab was at. */
export function sitDown(engine: TableEngine, source: OpenSource, left?: RemoteTable): Promise<RemoteTable> {
  const network = engine.network ?? browserNetwork(self.name);
  if (engine.open) return Host.open(engine, network, engine.open, left);
  return Guest.open(engine, network, source.type === 'table' ? source.link : '');
}
