/** Searches the contracts that a hand could grow into. */
import { ACE, type Card, isWild, type Rank, rankOf, SUITS, type Suit, suitOf, THREE } from './cards.ts';
import { type Contract, fewestCards, tooClose } from './contracts.ts';
import { mostWilds, SHORTEST, type Span } from './melds.ts';

/** `holes` are the places for which the hand has no natural. */
export interface SetOutline {
  rank: Rank;
  size: number;
  holes: number;
}

export interface RunOutline extends Span {
  size: number;
  holes: number;
}

/** The shape of a whole contract, without its cards. */
export interface Plan {
  sets: SetOutline[];
  runs: RunOutline[];
}

/** Cards counted for quick look-up. */
export class Tally {
  readonly wilds: number = 0;
  readonly #copies: Record<Suit, number[]> = { S: noRanks(), H: noRanks(), D: noRanks(), C: noRanks() };
  readonly #ranks: number[] = noRanks();

  constructor(cards: readonly Card[]) {
    for (const card of cards) {
      const [rank, suit] = [rankOf(card), suitOf(card)];
      if (!suit || isWild(card)) this.wilds++;
      else {
        this.#copies[suit][rank] = this.copies(rank, suit) + 1;
        this.#ranks[rank] = this.ofRank(rank) + 1;
      }
    }
  }

  copies(rank: Rank, suit: Suit): number {
    return this.#copies[suit][rank] ?? 0;
  }

  ofRank(rank: Rank): number {
    return this.#ranks[rank] ?? 0;
  }
}

function noRanks(): number[] {
  return new Array<number>(ACE + 1).fill(0);
}

/** Every set with up to `extra` cards more than the fewest. */
export function setOutlines(tally: Tally, extra: number): SetOutline[] {
  const outlines: SetOutline[] = [];
  for (let rank = THREE; rank <= ACE; rank++) {
    for (let size = SHORTEST.set; size <= SHORTEST.set + extra; size++) {
      outlines.push({ rank, size, holes: Math.max(0, size - tally.ofRank(rank)) });
    }
  }
  return outlines;
}

/** Every run with up to `extra` cards more than the fewest. */
export function runOutlines(tally: Tally, extra: number): RunOutline[] {
  const outlines: RunOutline[] = [];
  for (const suit of SUITS) {
    for (let low = THREE; low <= ACE; low++) {
      let holes = 0;
      for (let high = low, size = 1; high <= ACE && size <= SHORTEST.run + extra; high++, size++) {
        if (tally.copies(high, suit) === 0) holes++;
        if (size >= SHORTEST.run) outlines.push({ suit, low, high, size, holes });
      }
    }
  }
  return outlines;
}

export function runHolds(run: Span, rank: Rank, tally: Tally): boolean {
  return rank >= run.low && rank <= run.high && tally.copies(rank, run.suit) > 0;
}

/**
 * How many cards the hand lacks for the plan: the holes that its wilds are too few to fill, or else those that only
 * a natural may fill (rule 3.4). A card that both a run and a set want goes to the run, unless the run can spare it.
 */
function missingFrom({ sets, runs }: Plan, tally: Tally): number {
  const spare = runs.map((run) => mostWilds(run.size) - run.holes);
  let holes = runs.reduce((sum, run) => sum + run.holes, 0);
  let naturalsShort = spare.reduce((sum, room) => sum + Math.max(0, -room), 0);
  for (const { rank } of sets.filter((set, index) => sets.findIndex(({ rank }) => rank === set.rank) === index)) {
    const sizes = sets.filter((set) => set.rank === rank).map(({ size }) => size);
    const free = tally.ofRank(rank) - runs.filter((run) => runHolds(run, rank, tally)).length;
    const open = Math.max(0, sizes.reduce((sum, size) => sum + size) - free);
    let short = open - sizes.reduce((sum, size) => sum + mostWilds(size), 0);
    for (const [index, run] of runs.entries()) {
      const room = spare[index] ?? 0;
      if (short <= 0 || room <= 0 || !runHolds(run, rank, tally)) continue;
      spare[index] = room - 1;
      short--;
    }
    holes += open;
    naturalsShort += Math.max(0, short);
  }
  return Math.max(naturalsShort, holes - tally.wilds);
}

/**
 * Visits each plan of `size` cards that lacks at most `limit` of them. The visitor gives the limit from then on,
 * and must copy a plan that it keeps.
 */
function search(
  hand: readonly Card[],
  contract: Contract,
  size: number,
  firstLimit: number,
  visit: (plan: Plan, missing: number) => number,
): void {
  const tally = new Tally(hand);
  const extra = size - fewestCards(contract);
  const byHoles = (a: { holes: number }, b: { holes: number }): number => a.holes - b.holes;
  const runs = contract.runs > 0 ? runOutlines(tally, extra).sort(byHoles) : [];
  const sets = contract.sets > 0 ? setOutlines(tally, extra).sort(byHoles) : [];
  const fewestSetHoles = contract.sets * (sets[0]?.holes ?? 0);
  const plan: Plan = { sets: [], runs: [] };
  let limit = firstLimit;

  const addSets = (from: number, holes: number, room: number): void => {
    const wanted = contract.sets - plan.sets.length;
    if (wanted === 0) {
      const missing = room === 0 ? missingFrom(plan, tally) : Infinity;
      if (missing <= limit) limit = visit(plan, missing);
      return;
    }
    for (let index = from; index < sets.length; index++) {
      const set = sets[index];
      if (!set || holes + wanted * set.holes - tally.wilds > limit) return;
      plan.sets.push(set);
      addSets(index, holes + set.holes, room - set.size);
      plan.sets.pop();
    }
  };

  const addRuns = (from: number, holes: number, room: number): void => {
    const wanted = contract.runs - plan.runs.length;
    if (wanted === 0) {
      addSets(0, holes, room);
      return;
    }
    const reserved = (wanted - 1) * SHORTEST.run + contract.sets * SHORTEST.set;
    for (let index = from; index < runs.length; index++) {
      const run = runs[index];
      if (!run || holes + wanted * run.holes + fewestSetHoles - tally.wilds > limit) return;
      if (run.size + reserved > room || plan.runs.some((other) => tooClose(run, other, contract))) continue;
      plan.runs.push(run);
      addRuns(index + 1, holes + run.holes, room - run.size);
      plan.runs.pop();
    }
  };

  addRuns(0, 0, size);
}

/**
 * The number of cards missing from the nearest contract. In the last hand a contract is as large as the hand will
 * be after the draw, which is always an even number of cards (rule 9.2).
 */
export function distance(hand: readonly Card[], contract: Contract): number {
  const size = contract.everyCard ? hand.length + (hand.length % 2) : fewestCards(contract);
  let nearest = size;
  search(hand, contract, size, size, (_, missing) => {
    nearest = missing;
    return missing - 1;
  });
  return nearest;
}

/** Whether the hand would be nearer its contract for having drawn this card. */
export function lowersDistance(card: Card, hand: readonly Card[], contract: Contract): boolean {
  return distance([...hand, card], contract) < distance(hand, contract);
}

/** The plans that the hand can fill as it is. */
export function completePlans(hand: readonly Card[], contract: Contract): Plan[] {
  const plans: Plan[] = [];
  search(hand, contract, contract.everyCard ? hand.length : fewestCards(contract), 0, ({ sets, runs }) => {
    plans.push({ sets: [...sets], runs: [...runs] });
    return 0;
  });
  return plans;
}
