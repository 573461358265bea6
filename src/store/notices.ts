/** What the page itself has to tell the player: in passing, or in a dialog. */
import { usePlayer } from './player.ts';

const { setState } = usePlayer;

export function notify(notice: string | undefined): void {
  setState({ notice });
}

export function showProblem(title: string, error: unknown): void {
  setState({ problem: { title, message: messageOf(error), details: [] } });
}

export function dismissProblem(): void {
  setState({ problem: undefined });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
