/** A game whose file is still on the relay, or on another device, is fetched when the player opens it. */
import { create } from 'zustand';
import type { OpenSource } from '../../engine/library/protocol.ts';
import { useLibrary } from '../library.ts';
import { dismissProblem } from '../notices.ts';
import { open } from '../play.ts';
import { usePlayer } from '../player.ts';
import { sync, useSync } from './link.ts';

export const useAwaitedGame = create<{ awaited?: { gameId: string; title: string; source: OpenSource } }>()(() => ({}));

export function stopAwaiting(): void {
  useAwaitedGame.setState({ awaited: undefined });
}

/** Gives the function that stops it. */
export function fetchAbsentGames(): () => void {
  const subscriptions = [usePlayer.subscribe(look), useSync.subscribe(look), useLibrary.subscribe(look)];
  look();
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}

function look(): void {
  const { absent } = useSync.getState().status ?? {};
  const [{ problem }, { awaited }, { shelf }] = [
    usePlayer.getState(),
    useAwaitedGame.getState(),
    useLibrary.getState(),
  ];
  if (awaited && !absent?.some(({ gameId }) => gameId === awaited.gameId)) {
    stopAwaiting();
    open(awaited.source);
  }
  const source = problem?.source;
  const played = source?.type === 'playthrough' && shelf?.playthroughs.find(({ id }) => id === source.id)?.gameId;
  const gameId = source?.type === 'library' ? source.gameId : played;
  if (!source || !gameId || !absent?.some((game) => game.gameId === gameId)) return;
  dismissProblem();
  const title = shelf?.games.find(({ id }) => id === gameId)?.title ?? 'This game';
  useAwaitedGame.setState({ awaited: { gameId, title, source } });
  sync.want(gameId).catch(String);
}
