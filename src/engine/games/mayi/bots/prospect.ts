/** Judges a hand by its chances of making the contract in the next few turns. */
import { type Card, deckFor, type Rank, type Suit, without } from '../cards/cards.ts';
import { type Contract, fewestCards, tooClose } from '../cards/contracts.ts';
import { mostWilds } from '../cards/melds.ts';
import { type RunOutline, runHolds, runOutlines, type SetOutline, setOutlines, Tally } from '../cards/plans.ts';
import { CARDS_DEALT } from '../cards/rules.ts';
import type { Sight } from '../table/decisions.ts';
import { weightsFor } from './temperament.ts';

/** Entry `n` is the chance that a meld ends up with exactly `n` holes. It stops at the most that wilds may fill. */
type Holes = number[];

/** How many of each card the bot can expect to come its way. */
export interface Outlook {
  natural(rank: Rank, suit: Suit): number;
  ofRank(rank: Rank): number;
  wilds: number;
}

/** In the last hand. It is all that a player who never calls will hold. */
export const MOST_CARDS_JUDGED = CARDS_DEALT + 1;

const RUNS_WEIGHED = 8;
const SETS_WEIGHED = 6;

export function outlookOf({ view, memory }: Sight): Outlook {
  const elsewhere = memory.pickedUp.filter(({ seat }) => seat !== view.seat).map(({ card }) => card);
  const seen = [...view.hand, ...view.melds.flatMap(({ cards }) => cards), ...memory.discards, ...elsewhere];
  const unseenCards = without(deckFor(view.players.length), seen);
  const unseen = new Tally(unseenCards);
  const { naturalsSeen, cardsDrawn, secondChance } = weightsFor(view.contract);
  const share = 1 / Math.max(unseenCards.length, 20);
  return {
    natural: (rank, suit) => (unseen.copies(rank, suit) + secondChance) * share * naturalsSeen,
    ofRank: (rank) => (unseen.ofRank(rank) + secondChance) * share * naturalsSeen,
    wilds: unseen.wilds * share * cardsDrawn,
  };
}

/** The logarithm of a sum over the likeliest plans, so that a hand with many ways to finish outranks one with few. */
export function prospect(hand: readonly Card[], contract: Contract, outlook: Outlook): number {
  const tally = new Tally(hand);
  const extra = contract.everyCard ? MOST_CARDS_JUDGED - fewestCards(contract) : 0;
  const { focus } = weightsFor(contract);
  const wildsFill = Array.from({ length: 8 }, (_, holes) => atLeast(holes - tally.wilds, outlook.wilds));
  const chanceOf = (holes: Holes): number => holes.reduce((sum, chance, n) => sum + chance * (wildsFill[n] ?? 0), 0);

  const likeliest = <Outline extends { size: number; holes: number }>(
    outlines: Outline[],
    amount: number,
    holesOf: (outline: Outline) => Holes,
  ): { outline: Outline; holes: Holes }[] => {
    const weighed = outlines
      .filter(({ size, holes }) => holes < size)
      .map((outline) => ({ outline, holes: holesOf(outline), chance: 0 }));
    for (const meld of weighed) meld.chance = chanceOf(meld.holes.map((chance, n) => chance / 2 ** n));
    weighed.sort((a, b) => b.chance - a.chance);
    const sizes = [...new Set(outlines.map(({ size }) => size))];
    return sizes.flatMap((size) => weighed.filter(({ outline }) => outline.size === size).slice(0, amount));
  };
  const runs = likeliest(contract.runs > 0 ? runOutlines(tally, extra) : [], RUNS_WEIGHED, (run) =>
    runHoles(run, tally, outlook),
  );
  const sets = likeliest(contract.sets > 0 ? setOutlines(tally, extra) : [], SETS_WEIGHED, (set) =>
    setHoles(set, set.holes, outlook),
  );

  const withSets = (from: number, chosen: Chosen, holes: Holes, room: number): number => {
    if (chosen.sets.length === contract.sets) return room === 0 ? chanceOf(holes) ** focus : 0;
    return sumFrom(sets, from, ({ outline: set, holes: alone }, index) => {
      if (set.size > room) return 0;
      const open = Math.max(0, set.size - naturalsLeft(set.rank, chosen, tally));
      const own = open === set.holes ? alone : setHoles(set, open, outlook);
      return withSets(index, { runs: chosen.runs, sets: [...chosen.sets, set] }, together(holes, own), room - set.size);
    });
  };
  const withRuns = (from: number, chosen: RunOutline[], holes: Holes, room: number): number => {
    if (chosen.length === contract.runs) return withSets(0, { runs: chosen, sets: [] }, holes, room);
    return sumFrom(runs, from, ({ outline: run, holes: own }, index) =>
      chosen.some((other) => tooClose(run, other, contract))
        ? 0
        : withRuns(index + 1, [...chosen, run], together(holes, own), room - run.size),
    );
  };
  return Math.log(withRuns(0, [], [1], fewestCards(contract) + extra) + Number.EPSILON ** 4) / focus;
}

interface Chosen {
  runs: RunOutline[];
  sets: SetOutline[];
}

function naturalsLeft(rank: Rank, { runs, sets }: Chosen, tally: Tally): number {
  let left = tally.ofRank(rank);
  for (const run of runs) if (runHolds(run, rank, tally)) left--;
  for (const set of sets) if (set.rank === rank) left -= set.size;
  return Math.max(0, left);
}

function runHoles({ suit, low, high, size }: RunOutline, tally: Tally, outlook: Outlook): Holes {
  let holes: Holes = [1];
  for (let rank = low; rank <= high; rank++) {
    if (tally.copies(rank, suit) > 0) continue;
    const comes = atLeast(1, outlook.natural(rank, suit));
    holes = together(holes, [comes, 1 - comes]);
  }
  return holes.slice(0, mostWilds(size) + 1);
}

function setHoles({ rank, size }: SetOutline, open: number, outlook: Outlook): Holes {
  const expected = outlook.ofRank(rank);
  const holes = [atLeast(open, expected)];
  for (let left = 1; left <= Math.min(open, mostWilds(size)); left++) holes.push(exactly(open - left, expected));
  return holes;
}

/** The holes of two melds, taken as independent. */
function together(a: Holes, b: Holes): Holes {
  const sum: Holes = [];
  for (let n = 0; n < a.length + b.length - 1; n++) {
    let chance = 0;
    for (let inA = Math.max(0, n - b.length + 1); inA <= n && inA < a.length; inA++) {
      chance += (a[inA] ?? 0) * (b[n - inA] ?? 0);
    }
    sum.push(chance);
  }
  return sum;
}

/** Cards are taken to arrive by Poisson's distribution. */
function exactly(amount: number, expected: number): number {
  return amount === 0 ? Math.exp(-expected) : (exactly(amount - 1, expected) * expected) / amount;
}

function atLeast(amount: number, expected: number): number {
  return amount <= 0 ? 1 : Math.max(0, atLeast(amount - 1, expected) - exactly(amount - 1, expected));
}

function sumFrom<Item>(items: readonly Item[], from: number, term: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => (index < from ? sum : sum + term(item, index)), 0);
}
