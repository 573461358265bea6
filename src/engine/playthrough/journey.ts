/** How far undo and redo go. */
import type { Moment } from './records.ts';
import type { Timeline } from './timeline.ts';

/** The moment that undo or redo arrives at, and the moves that it passed, in the order passed. */
export interface Journey {
  to: Moment;
  moves: Moment[];
}

/**
 * Goes back a command at a time, passing over the keys and file names that followed each. Where no command lies
 * further back, as in a game played by keys alone, a move is one key.
 */
export async function journeyBack(timeline: Timeline, from: Moment, moves: number): Promise<Journey> {
  const journey: Journey = { to: from, moves: [] };
  let commandsRemain = true;
  while (journey.moves.length < moves && journey.to.parent !== undefined) {
    const commanded: Moment | undefined = commandsRemain ? await latestCommanded(timeline, journey.to) : undefined;
    commandsRemain = commanded !== undefined;
    const move = commanded ?? journey.to;
    journey.moves.push(move);
    journey.to = (await timeline.parentOf(move)) ?? move;
  }
  return journey;
}

/** Retraces `journeyBack` along the line that ends at `tip`. */
export async function journeyForward(timeline: Timeline, from: Moment, tip: Moment, moves: number): Promise<Journey> {
  const journey: Journey = { to: from, moves: [] };
  while (journey.to.turn < tip.turn) {
    const next = await timeline.ancestor(tip, journey.to.turn + 1);
    const followsCommand = next.command === undefined && journey.moves.at(-1)?.command !== undefined;
    if (!followsCommand && journey.moves.length === moves) break;
    if (!followsCommand) journey.moves.push(next);
    journey.to = next;
  }
  return journey;
}

async function latestCommanded(timeline: Timeline, from: Moment): Promise<Moment | undefined> {
  let moment: Moment | undefined = from;
  while (moment && moment.command === undefined) moment = await timeline.parentOf(moment);
  return moment;
}
