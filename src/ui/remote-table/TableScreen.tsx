import { type ReactNode, useEffect } from 'react';
import { changeLastTable } from '../../store/links.ts';
import { useTable } from '../../store/remote-table.ts';
import { StoryBanners } from '../story/StoryBanners.tsx';
import { StoryScreen } from '../story/StoryScreen.tsx';
import { Lobby } from './Lobby.tsx';
import { TableBanner } from './TableBanner.tsx';
import { TableToolbar } from './TableToolbar.tsx';
import './remote-table.css';

/** A table across devices: its lobby until this person has cards, and then the game. */
export default function TableScreen(): ReactNode {
  const table = useTable();
  const host = table?.isHost ? undefined : table?.state?.seats[0]?.name;
  useEffect(() => void (host && changeLastTable({ host, hash: location.hash })), [host]);
  if (!table) return null;
  if (table.state?.seat === undefined || table.state.isGathering) return <Lobby table={table} />;
  return <StoryScreen Banners={Banners} Tools={TableToolbar} />;
}

function Banners(): ReactNode {
  const table = useTable();
  return (
    <>
      {table?.isHost && <StoryBanners />}
      {table?.state && <TableBanner table={table} state={table.state} />}
    </>
  );
}
