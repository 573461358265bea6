import type { Prompt, Text } from '../../protocol.ts';
import { runsToString } from '../../text.ts';
import { initialText, terminatorsOf } from './keyboard.ts';
import type { Machine } from './machine.ts';

const MS_A_TENTH = 100;

export function promptOf(m: Machine): Prompt {
  const { wait } = m;
  if (wait?.type === 'file') return { type: 'file', use: wait.use, mode: wait.mode };
  if (wait?.type !== 'line' && wait?.type !== 'key') return { type: 'ended' };
  const tickMs = wait.timer && wait.timer.tenths * MS_A_TENTH;
  if (wait.type === 'key') return { type: 'key', tickMs };
  // The arrows belong to the line editor, except where the story is reading for a menu in its upper window.
  const terminators = terminatorsOf(m).filter((key) => m.screen.upperSelected || /^f\d/.test(key));
  return { type: 'line', tickMs, initial: initialText(m, wait) || undefined, terminators };
}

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
