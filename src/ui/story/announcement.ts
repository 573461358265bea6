import type { Reply, View } from '../../engine/protocol.ts';
import { takesKeys } from '../../store/player.ts';
import { isStatusLine, textOf } from './grid-layout.ts';

/** A reply, and the screen that it left. */
export interface Heard {
  reply: Reply;
  view: View;
}

/** What a screen reader hears of a reply: no echo and no status line. */
export function announcementOf({ reply, view }: Heard, before: Heard | undefined): string {
  const text = reply.texts
    .filter(({ role }) => role !== 'echo')
    .map(({ role, runs, box, newPage }) =>
      role === 'story' && !box ? `${newPage ? '\n' : ''}${textOf(runs)}` : `\n${textOf(runs)}\n`,
    )
    .join('');
  const wantsKey = takesKeys(view.prompt) && !takesKeys(before?.view.prompt);
  const lines = [...text.split('\n'), wantsKey ? 'Press a key.' : ''];
  return lines.flatMap((line) => line.trim() || []).join('\n');
}

/** Most stories never show more than text and a status line, and need not load what reads the rest. */
export function needsReading({ status: { grid, panes }, prompt }: View): boolean {
  return (
    prompt.type === 'key' ||
    prompt.type === 'choice' ||
    panes !== undefined ||
    (grid !== undefined && !isStatusLine(grid))
  );
}
