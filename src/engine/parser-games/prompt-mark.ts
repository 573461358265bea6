import type { Text } from '../display/protocol.ts';
import type { Prompt } from '../protocol.ts';
import { runsToString } from '../text.ts';

/** The player draws its own prompt, so the story's ">" comes off the text, with any input that it printed after it. */
export function withoutPromptMark(texts: Text[], prompt: Prompt): Text[] {
  const last = texts.findLast(({ box }) => !box);
  if (prompt.type !== 'line' || !last) return texts;
  let kept = runsToString(last.runs);
  const initial = prompt.initial?.toLowerCase();
  if (initial && kept.toLowerCase().endsWith(initial)) kept = kept.slice(0, -initial.length);
  let room = kept.replace(/>{1,3} {0,3}$/, '').length;
  const runs = last.runs.flatMap((run) => {
    const text = run.text.slice(0, room);
    room -= text.length;
    return text === '' ? [] : [{ ...run, text }];
  });
  return texts.map((text) => (text === last ? { ...last, runs } : text));
}
