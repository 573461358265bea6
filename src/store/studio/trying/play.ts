/** The play beside the source. The moves are kept here, so that no worker's end loses one. */
import { create } from 'zustand';
import type { Offer } from '../../../engine/offers/protocol.ts';
import type { Branch, Step } from '../../../engine/studio/trying/protocol.ts';
import { messageOf } from '../../explained.ts';
import { studio } from '../link.ts';
import { recall, remember } from '../project.ts';
import { showPane } from '../workspace.ts';
import {
  along,
  type Branches,
  currentOf,
  inPlay,
  reseeded,
  soundBranches,
  UNPLAYED,
  withOthers,
  without,
} from './branches.ts';
import { askOfSound } from './sound-source.ts';

const HISTORY_LENGTH = 100;
const FOR_PLAYER = 'That does nothing in the studio. It works when the story is played from the library.';

export interface PlayState {
  branches: Branches;
  /** The opening, and then one for each move in play, unless some must wait. */
  steps: Step[];
  /** What each step said when the author last made a move. */
  before: string[];
  /** How many pages of the last step have been turned to. */
  pagesShown: number;
  offers: Offer[];
  typed: string;
  history: string[];
  /** Rises each time that the author moves, and not with an edit. */
  moved: number;
  notice?: string;
  trouble?: string;
}

const CLOSED: PlayState = {
  ...{ branches: UNPLAYED, steps: [], before: [], pagesShown: Infinity, offers: [] },
  ...{ typed: '', history: [], moved: 0 },
};

export const usePlay = create<PlayState>()(() => CLOSED);
const { getState, setState } = usePlay;

/** Stands for the story that is open, so that what was begun for one never lands in the next. */
let sitting = {};
let queue: Promise<void> = Promise.resolve();
let isReplayDue = false;
/** The branches as this tab last stored or read them. Any more in storage are another tab's. */
let stored: readonly Branch[] = [];

/** Thrown to end work whose story has been closed. */
class Closed extends Error {}

export function openPlay(): void {
  closePlay();
  const branches = soundBranches(recall('branches'));
  stored = branches.all;
  const history = inPlay(branches).moves.map(({ line }) => line);
  setState({ branches, typed: String(recall('typed') ?? ''), history: history.slice(-HISTORY_LENGTH) });
}

export function closePlay(): void {
  [sitting, queue, isReplayDue] = [{}, Promise.resolve(), false];
  setState(CLOSED, true);
}

export function setTyped(typed: string): void {
  setState({ typed });
  remember('typed', typed || undefined);
}

/** After an edit. Whatever says something new is marked, for as long as it does. */
export function replay(): Promise<void> {
  if (isReplayDue) return queue;
  isReplayDue = true;
  return inTurn(() => {
    isReplayDue = false;
    return show(getState().branches, 'edit');
  });
}

export function isPaused({ steps, pagesShown }: PlayState): boolean {
  return pagesShown < (steps.at(-1)?.pages.length ?? 0);
}

export function isChanged({ steps, before }: Pick<PlayState, 'steps' | 'before'>, index: number): boolean {
  return index < before.length && steps[index]?.said !== before[index];
}

export function turnPage(): void {
  const state = getState();
  if (isPaused(state)) setState({ pagesShown: state.pagesShown + 1, moved: state.moved + 1 });
}

export function clearMarks(): void {
  setState(({ steps }) => ({ before: steps.map(({ said }) => said) }));
}

export function sendTyped(): Promise<void> {
  const { typed, history } = getState();
  setTyped('');
  if (typed.trim() !== '' && typed !== history.at(-1))
    setState({ history: [...history, typed].slice(-HISTORY_LENGTH) });
  return send(typed);
}

/** A line that cannot be played goes back into the box. */
export async function send(line: string): Promise<void> {
  if (line.trim() === '' && (isPaused(getState()) || getState().steps.at(-1)?.prompt.type !== 'key')) return turnPage();
  const redoing = /^\s*\/redo(?:\s+(\d+))?\s*$/i.exec(line);
  if (redoing) return forward(Number(redoing[1] ?? 1));
  const putBack = (): void => setTyped([line, getState().typed].filter(Boolean).join('. '));
  return inTurn(async () => void ((await make(line)) || putBack()), putBack);
}

export function undo(): Promise<void> {
  return go((branches) => {
    const { steps } = getState();
    return { ...branches, at: Math.max(0, steps.findLastIndex(({ move }) => move) - 1) };
  });
}

export function redo(): Promise<void> {
  return forward(1);
}

export function restart(): Promise<void> {
  return go((branches) => ({ ...branches, at: 0 }));
}

/** At its end, unless it is to be `at` an earlier move. */
export function openAsPlay(branch: Branch, at?: number): Promise<void> {
  showPane('play');
  return go((branches) => along(branches, branch, at));
}

export function setSeed(seed: number): Promise<void> {
  return inTurn(() => show(reseeded(getState().branches, seed), 'edit'));
}

export function removeBranch(branch: Branch): Promise<void> {
  return inTurn(async () => {
    const { branches } = getState();
    const index = branches.all.indexOf(branch);
    if (index >= 0) keep(without(branches, index));
  });
}

/** Waits for the moves before it. */
export function afterPlay(): Promise<void> {
  return queue;
}

function forward(moves: number): Promise<void> {
  return go((branches) => ({ ...branches, at: Math.min(branches.at + moves, currentOf(branches).moves.length) }));
}

function go(change: (branches: Branches) => Branches): Promise<void> {
  return inTurn(() => show(change(getState().branches), 'jump'));
}

async function make(line: string): Promise<boolean> {
  const { branches, steps } = getState();
  const { seed, moves } = inPlay(branches);
  const made = Math.max(0, steps.length - 1);
  const played = moves.slice(0, made);
  const step = (await stepsOf({ seed, moves: [...played, { line }] }))?.[made + 1];
  if (!step?.move) return false;
  const { move, backTo, notice, said, isRefused, isForPlayer } = step;
  // A line that came to nothing must not part the play from the moves that wait.
  if (isForPlayer || (isRefused && moves.length > made)) {
    await show(branches, 'edit');
    setState({ notice: isForPlayer ? FOR_PLAYER : (notice ?? said.split('\n')[0]) });
    return true;
  }
  if (backTo !== undefined) {
    await show({ ...branches, at: backTo }, 'jump');
    // Here the way back is by Redo or a branch, and not by the player's command.
    setState({ notice: (notice ?? said)?.replace(/ To return, .*/, '') });
    return true;
  }
  // Once a new menu is answered, the moves that waited for it go on. The answer stands for one that no longer fits.
  const waiting = steps.at(-1)?.prompt.type === 'choice' ? moves.slice(made) : [];
  const rest = waiting.slice(move.choice && waiting[0]?.choice ? 1 : 0);
  await show(along(branches, { seed, moves: [...played, move, ...rest] }), rest.length > 0 ? 'jump' : 'move');
  return true;
}

async function show(branches: Branches, cause: 'edit' | 'move' | 'jump'): Promise<void> {
  const line = inPlay(branches);
  const fresh = await stepsOf(line);
  if (!fresh) return keep(branches);
  const state = getState();
  // A step that is the same object is not drawn again.
  const steps = fresh.map((step, index) => {
    const old = state.steps[index];
    return old && JSON.stringify(old) === JSON.stringify(step) ? old : step;
  });
  const moves = line.moves.map((move, index) => (move.at ? move : (steps[index + 1]?.move ?? move)));
  const isResolved = moves.every((move, index) => move === line.moves[index]);
  const whole = { ...line, moves: [...moves, ...currentOf(branches).moves.slice(moves.length)] };
  keep(isResolved ? branches : { ...branches, all: branches.all.with(branches.current, whole) });
  const said = steps.map((step) => step.said);
  if (cause === 'edit') {
    const before = [...state.before, ...said.slice(state.before.length)];
    const pagesShown = isPaused(state) && steps.length === state.steps.length ? state.pagesShown : Infinity;
    setState({ steps, before, pagesShown, trouble: undefined });
  } else {
    const pagesShown = cause === 'move' || steps.length === 1 ? 1 : Infinity;
    const notice = cause === 'move' ? steps.at(-1)?.notice : undefined;
    setState({ steps, before: said, pagesShown, notice, trouble: undefined, moved: state.moved + 1 });
  }
  void findOffers(steps);
}

function keep(mine: Branches): void {
  if (mine === getState().branches) return;
  const branches = withOthers(mine, stored, soundBranches(recall('branches')).all);
  stored = branches.all;
  setState({ branches });
  remember('branches', branches);
}

async function stepsOf(branch: Branch): Promise<Step[] | undefined> {
  const began = sitting;
  const played = await askOfSound(() => (began === sitting ? studio().play(branch) : Promise.reject(new Closed())));
  if (began !== sitting) throw new Closed();
  return played?.steps;
}

async function findOffers(steps: Step[]): Promise<void> {
  const offers = await studio()
    .offers()
    .catch(() => []);
  const now = getState();
  if (steps === now.steps && JSON.stringify(offers) !== JSON.stringify(now.offers)) setState({ offers });
}

function inTurn(work: () => Promise<void>, failed?: () => void): Promise<void> {
  const began = sitting;
  queue = queue
    .then(() => (began === sitting ? work() : undefined))
    .catch((error: unknown) => {
      if (began !== sitting) return;
      setState({ trouble: messageOf(error) });
      failed?.();
    });
  return queue;
}
