import type { TableRequest, TableSnapshot } from '../engine/remote-table/protocol.ts';
import { send } from './play.ts';
import { usePlayer } from './player.ts';

export function useTable(): TableSnapshot | undefined {
  return usePlayer(({ snapshot }) => snapshot?.table);
}

export function askOfTable(request: TableRequest): void {
  send({ type: 'table', request });
}
