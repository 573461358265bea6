import type { Text } from '../../display/protocol.ts';
import { runsToString } from '../../text.ts';

/** The player shows each command itself, so the copy that Glk or the story printed comes off the start of the reply. */
export function withoutEcho(texts: Text[], command: string): Text[] {
  const [first, ...rest] = texts;
  if (!first || first.newPage) return texts;
  const printed = runsToString(first.runs);
  // A story that answers a link cancels its line input first, which prints an empty line.
  const echo = [`${command}\n`, `\n${command}\n`].find((start) =>
    printed.toLowerCase().startsWith(start.toLowerCase()),
  );
  let cut = echo?.length ?? 0;
  const runs = first.runs.flatMap((run) => {
    const text = run.text.slice(cut);
    cut -= run.text.length - text.length;
    return text === '' ? [] : [{ ...run, text }];
  });
  return [{ ...first, runs }, ...rest];
}
