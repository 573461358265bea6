import type { Grid } from '../../engine/display/protocol.ts';
import type { Reply, View } from '../../engine/protocol.ts';
import { isStatusLine, textOf } from './grid-layout.ts';

/** What a screen reader hears of a reply: no echo, no status line, and of a menu only what has changed. */
export function announcementOf(reply: Reply, view: View, before: View | undefined): string {
  const text = reply.texts
    .filter(({ role }) => role !== 'echo')
    .map(({ role, runs, box }) => (role === 'story' && !box ? textOf(runs) : `\n${textOf(runs)}\n`))
    .join('');
  // On resume and undo the reply has no text, and the screen is one that the player has already heard.
  const menu = reply.rewound && reply.texts.length === 0 ? [] : changedRows(view, before);
  const wantsKey = view.prompt.type === 'key' && before?.prompt.type !== 'key';
  const lines = [...menu, ...text.split('\n'), wantsKey ? 'Press a key.' : ''];
  return lines.flatMap((line) => line.trim() || []).join('\n');
}

function changedRows({ status, prompt }: View, before: View | undefined): string[] {
  const { grid } = status;
  if (!grid || isStatusLine(grid)) return [];
  // With a line prompt, or a clock running, the window is a dashboard that changes all the time.
  const old = before?.status.grid && !isStatusLine(before.status.grid) ? spokenRows(before.status.grid) : undefined;
  if (old && (prompt.type !== 'key' || prompt.tickMs)) return [];
  const rows = spokenRows(grid);
  const unmarked = (row = ''): string => row.replace(/^Selected: /, '');
  return rows.filter((row, index) => row !== '' && row !== old?.[index] && row !== unmarked(old?.[index]));
}

/** A menu marks its choice with a ">" or with reverse video. */
function spokenRows({ rows }: Grid): string[] {
  return rows.map((row) => {
    const words = textOf(row).trim().replace(/ {2,}/g, ', ');
    const highlighted = row.some(({ style }) => style?.reverse) && !row[0]?.style?.reverse;
    return words !== '' && (highlighted || words.startsWith('>')) ? `Selected: ${words.replace(/^>[, ]*/, '')}` : words;
  });
}
