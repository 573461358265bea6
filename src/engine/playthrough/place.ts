import type { Text } from '../protocol.ts';
import { packState, unpackState } from './packed-state.ts';
import { type Head, type Moment, type Origin, type Position, type Recorded, unlessDamaged } from './records.ts';
import { holdsFullState, type Timeline } from './timeline.ts';

/** What one input did: what went in, what was printed, and the state that it left. */
export interface Step {
  inputs: Recorded[];
  texts: Text[];
  state: Uint8Array;
  place?: Moment['place'];
}

/** A position on the timeline, unpacked and ready to play from. Never changed: moving gives a new one. */
export interface Place {
  moment: Moment;
  momentState: Uint8Array;
  head?: Head;
  state: Uint8Array;
}

/** The moment that undo or redo arrives at, and the moves that it passed, in the order passed. */
export interface Journey {
  to: Moment;
  moves: Moment[];
}

export function positionOf({ moment, head }: Place): Position {
  return { moment: moment.id, head };
}

export async function placeAt(timeline: Timeline, { moment: id, head }: Position): Promise<Place> {
  const moment = await timeline.moment(id);
  const momentState = await timeline.stateAt(moment);
  return { moment, momentState, head, state: head ? unpackState(head.state, momentState) : momentState };
}

export function openingOf(origin: Origin, step: Step): Omit<Moment, 'id' | 'turn'> {
  return { ...joined(undefined, step), state: packState(step.state), place: step.place, origin };
}

/** Folds the head and the step into a new moment. */
export async function afterTurn(timeline: Timeline, from: Place, step: Step, command?: string): Promise<Place> {
  const state = packState(step.state, holdsFullState(from.moment.turn + 1) ? undefined : from.momentState);
  const moment = await timeline.add({ ...joined(from.head, step), state, command, place: step.place }, from.moment);
  return { moment, momentState: step.state, state: step.state };
}

/** Moves only the head. */
export function afterNoTurn(from: Place, step: Step): Place {
  const head = { ...joined(from.head, step), state: packState(step.state, from.momentState) };
  return { ...from, head, state: step.state };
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

export async function leadsTo(timeline: Timeline, moment: Moment, tip: number): Promise<boolean> {
  const met = await unlessDamaged(async () => timeline.ancestor(await timeline.moment(tip), moment.turn));
  return met?.id === moment.id;
}

async function latestCommanded(timeline: Timeline, from: Moment): Promise<Moment | undefined> {
  let moment: Moment | undefined = from;
  while (moment && moment.command === undefined) moment = await timeline.parentOf(moment);
  return moment;
}

function joined(head: Head | undefined, step: Step): Pick<Head, 'inputs' | 'texts'> {
  const inputs = [...(head?.inputs ?? [])];
  for (const input of step.inputs) {
    const last = inputs.at(-1);
    if (last?.type === 'ticks' && input.type === 'ticks') {
      inputs.splice(-1, 1, { type: 'ticks', count: last.count + input.count });
    } else inputs.push(input);
  }
  return { inputs, texts: [...(head?.texts ?? []), ...step.texts.filter(({ role }) => role !== 'private')] };
}
