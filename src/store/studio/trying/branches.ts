/** The lines of play that the author has tried. No function here drops a move, but for `without`. */
import type { Branch, Move } from '../../../engine/studio/trying/protocol.ts';

export interface Branches {
  all: Branch[];
  current: number;
  /** How many of the current branch's moves are in play. The rest have been undone. */
  at: number;
}

export const FIRST_BRANCH: Branch = { seed: 1, moves: [] };
export const UNPLAYED: Branches = { all: [FIRST_BRANCH], current: 0, at: 0 };

export function currentOf({ all, current }: Branches): Branch {
  return all[current] ?? FIRST_BRANCH;
}

export function inPlay(branches: Branches): Branch {
  const { seed, moves } = currentOf(branches);
  return { seed, moves: moves.slice(0, branches.at) };
}

/** How many moves two branches begin with alike. */
export function sharedBy(one: Branch, other: Branch): number {
  const index = one.moves.findIndex(({ line }, at) => line !== other.moves[at]?.line);
  return index < 0 ? one.moves.length : index;
}

function begins(whole: Branch, start: Branch): boolean {
  return whole.seed === start.seed && sharedBy(start, whole) === start.moves.length;
}

/** Goes to `at` moves along a line of play, which becomes a branch unless one begins with it or it lengthens one. */
export function along({ all, current }: Branches, line: Branch, at: number = line.moves.length): Branches {
  const likely = [current, ...all.keys()];
  const index =
    likely.find((each) => all[each] && begins(all[each], line)) ??
    likely.find((each) => all[each] && (begins(line, all[each]) || all[each].moves.length === 0));
  if (index === undefined) return { all: [...all, line], current: all.length, at };
  const known = all[index]?.moves ?? [];
  const moves = line.moves.map((move, place): Move => (move.at ? move : (known[place] ?? move)));
  return { all: all.with(index, { ...line, moves: [...moves, ...known.slice(moves.length)] }), current: index, at };
}

/** With what another tab has played since `known`. The play here stays where it is. */
export function withOthers(mine: Branches, known: readonly Branch[], theirs: readonly Branch[]): Branches {
  const isAmong = (all: readonly Branch[], line: Branch): boolean => all.some((each) => begins(each, line));
  const added = theirs.filter((line) => line.moves.length > 0 && !isAmong(known, line) && !isAmong(mine.all, line));
  if (added.length === 0) return mine;
  const all = mine.all.filter((line, index) => index === mine.current || !isAmong(added, line));
  return { all: [...all, ...added], current: all.indexOf(currentOf(mine)), at: mine.at };
}

export function reseeded(branches: Branches, seed: number): Branches {
  return { ...branches, all: branches.all.with(branches.current, { ...currentOf(branches), seed }) };
}

/** The current branch stays. */
export function without(branches: Branches, index: number): Branches {
  const { all, current } = branches;
  if (index === current) return branches;
  return { ...branches, all: all.toSpliced(index, 1), current: current - Number(index < current) };
}

/** What was stored may be damaged, which costs only the branch that it is in. */
export function soundBranches(stored: unknown): Branches {
  const { all: given, current, at } = Object(stored);
  const isMove = (move: Move | undefined): boolean =>
    typeof move?.line === 'string' && (!move.choice || Array.isArray(move.choice.labels));
  const all: Branch[] = (Array.isArray(given) ? given : []).filter(
    (branch) => Number.isInteger(branch?.seed) && Array.isArray(branch.moves) && branch.moves.every(isMove),
  );
  if (all.length === 0) return UNPLAYED;
  const index = Math.max(0, all.indexOf(given[current]));
  const most = all[index]?.moves.length ?? 0;
  return { all, current: index, at: Number.isInteger(at) ? Math.min(Math.max(at, 0), most) : most };
}
