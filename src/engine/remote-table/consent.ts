/** Going back or forward on the timeline changes everybody's game, so it waits for the other people to agree. */
import type { Progress } from '../playthrough/progress.ts';
import type { Moment, Position } from '../playthrough/records.ts';
import type { Reply } from '../protocol.ts';
import { count, storyIn } from '../text.ts';
import type { Proposal } from './protocol.ts';

export interface Pending extends Proposal {
  /** What everybody is told once it is done, to follow the proposer's name. */
  outcome: string;
  carryOut(): Promise<Reply>;
}

type Wording = Pick<Pending, 'words' | 'outcome'>;

/** Other people's answers come between a person's moves, so undo goes back to before their own last one, or more. */
export async function undoFor(
  seat: number,
  name: string,
  moves: number,
  { timeline, current }: Progress,
): Promise<(Wording & { to: number }) | undefined> {
  let found: Moment | undefined;
  let taken = 0;
  for (
    let moment: Moment | undefined = current.moment;
    moment && taken < moves;
    moment = await timeline.before(moment)
  ) {
    if (moverOf(moment) === seat) [found, taken] = [moment, taken + 1];
  }
  if (found?.parent === undefined) return undefined;
  const what = `back to before ${describe(found, name)}`;
  return { to: found.parent, words: `go ${what}`, outcome: `went ${what}` };
}

/** For any other way of moving along the timeline. */
export async function wordsFor({ moment }: Position, { timeline, current }: Progress): Promise<Wording> {
  const to = await timeline.moment(moment);
  if (to.turn === 0)
    return { words: 'start the same game again, with the same deal', outcome: 'started the game again' };
  const steps = to.turn - current.moment.turn;
  const isBack = await timeline.leadsTo(to, current.moment.id);
  const where = isBack
    ? `back ${count(-steps, 'move')}`
    : (await timeline.leadsTo(current.moment, to.id))
      ? `forward ${count(steps, 'move')}`
      : 'to another line of play';
  return { words: `go ${where}`, outcome: `went ${where}` };
}

/** In the game's own sentence, which somebody who only taps has seen too. */
function describe({ texts }: Moment, name: string): string {
  const [first = ''] = storyIn(texts).split('\n');
  return first.startsWith(`${name} `) ? `“${first.replace(/\.$/, '')}”` : `${name}’s answer`;
}

function moverOf({ inputs }: Moment): number | undefined {
  const last = inputs.findLast(({ type }) => type === 'line' || type === 'seat');
  return last?.type === 'line' && last.text.trim().toLowerCase() !== 'deal' ? last.seat : undefined;
}
