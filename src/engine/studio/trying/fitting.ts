/** How a move that was made on one version of a story is made on another. */
import { asChosen, choiceMeant, lineFor } from '../../choices.ts';
import type { Prompt } from '../../protocol.ts';
import type { Move } from './protocol.ts';

/** Play must `wait` for the author at a new menu or an earlier ending, where every later move would be refused. */
export function fitted(move: Move, prompt: Prompt): Move | 'wait' | 'pass over' {
  const { line, at = prompt.type, choice } = move;
  if (prompt.type === 'ended' && at !== 'ended') return 'wait';
  if (prompt.type !== 'choice') return choice ? 'pass over' : { line, at: prompt.type };
  if (at !== 'choice') return 'wait';
  const labels = prompt.choices;
  const isAside = line.trimStart().startsWith('/') || (move.at !== undefined && !choice);
  const index = choice ? foundAgain(choice, labels) : isAside ? undefined : choiceMeant(asChosen(line, labels), labels);
  if (index !== undefined) return { line: lineFor(index, labels), at, choice: { labels, index } };
  return choice ? 'wait' : { line, at };
}

/** By its label or, if that has been reworded, as the new label that stands in its place among those that have gone. */
function foundAgain({ labels: before, index }: NonNullable<Move['choice']>, labels: string[]): number | undefined {
  const label = before[index] ?? '';
  if (labels[index] === label) return index;
  if (labels.includes(label)) return labels.indexOf(label);
  const gone = before.filter((each) => !labels.includes(each));
  const come = labels.filter((each) => !before.includes(each));
  return gone.length === come.length ? labels.indexOf(come[gone.indexOf(label)] ?? '') : undefined;
}
