/** Rewrites a script to pass, changing as little of it as it can. */
import type { Answer } from './run-script.ts';
import { asExpected, LINE_END, linesOf, plainly, type ScriptLine, type ScriptStep } from './script.ts';

/** Expected lines that no longer hold, with what stands for them, and then the next line that does hold. */
interface Stretch {
  dropped: ScriptLine[];
  added: string[];
  kept?: ScriptLine;
}

interface Match {
  kept: ScriptLine;
  start: number;
  end: number;
  previous?: Match;
}

export function withAccepted(script: string, wrong: readonly { step: ScriptStep; answer: Answer }[]): string {
  const lines = script.split(LINE_END).map((line) => [line]);
  for (const { step, answer } of wrong) {
    const reply = plainly(answer.said);
    for (const { line, text } of step.forbidden) if (reply.includes(plainly(text))) lines[line - 1] = [];
    for (const { dropped, added } of acceptedLines(step, answer)) {
      for (const { line } of dropped) lines[line - 1] = [];
      // The opening has no line of its own to follow.
      if (dropped[0] || step.command !== undefined)
        lines[(dropped[0] ?? step).line - 1]?.push(...added.map(asExpected));
      else lines[0]?.unshift(...added.map(asExpected));
    }
  }
  return lines.flat().join(LINE_END.exec(script)?.[0] ?? '\n');
}

export function acceptedLines({ expected }: ScriptStep, { said, isRefused }: Answer): Stretch[] {
  const lines = linesOf(said).map((line) => line.replace(/\s+/g, ' '));
  if (expected.length === 0) return [{ dropped: [], added: !isRefused ? [] : lines.length > 0 ? lines : [''] }];
  // This has the same length as its plain form, so one offset serves both.
  const reply = lines.join('\n');
  const stretches: Stretch[] = [];
  let [from, next] = [0, 0];
  for (const match of [...mostThatHold(expected, plainly(reply)), undefined]) {
    const until = match ? expected.indexOf(match.kept) : expected.length;
    const dropped = expected.slice(next, until);
    const added = dropped.length > 0 ? standIns(dropped, linesOf(reply.slice(from, match?.start))) : [];
    stretches.push({ dropped, added, kept: match?.kept });
    [from, next] = [match?.end ?? 0, until + 1];
  }
  const [only] = stretches;
  if (only && !only.kept && only.added.length === 0) only.added.push('');
  return stretches;
}

/** The longest run of the lines that the reply has in order. For each length, the run that ends soonest is kept. */
function mostThatHold(expected: readonly ScriptLine[], reply: string): Match[] {
  const ends: Match[] = [];
  for (const kept of expected) {
    const text = plainly(kept.text);
    for (let length = ends.length; length >= 0; length--) {
      const previous = ends[length - 1];
      const start = reply.indexOf(text, previous?.end ?? 0);
      const end = start + text.length;
      if (start >= 0 && end < (ends[length]?.end ?? Infinity)) ends[length] = { kept, start, end, previous };
    }
  }
  const matches: Match[] = [];
  for (let match = ends.at(-1); match; match = match.previous) matches.unshift(match);
  return matches;
}

/** As many lines as were dropped, those most like them, so that a test of one phrase does not become a test of all. */
function standIns(dropped: readonly ScriptLine[], lines: readonly string[]): string[] {
  const known = new Set(dropped.flatMap(({ text }) => wordsIn(text)));
  const likeness = lines.map((line) => {
    const words = wordsIn(line);
    const shared = words.filter((word) => known.has(word)).length;
    return { line, shared: words.length > 0 ? shared : -1, isMostlyKnown: shared > 1 + words.length / 2 };
  });
  const best = likeness.toSorted((one, other) => other.shared - one.shared).slice(0, dropped.length);
  return likeness.filter((each) => best.includes(each) || each.isMostlyKnown).map(({ line }) => line);
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
