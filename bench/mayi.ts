import { baseline } from '../src/engine/games/mayi/bots/baseline.ts';
import { strong } from '../src/engine/games/mayi/bots/strong.ts';
import { STANDARD_RULES } from '../src/engine/games/mayi/cards/rules.ts';
import type { Sitter } from '../src/engine/games/mayi/table/seating.ts';
import { Table } from '../src/engine/games/mayi/table/table.ts';
import type { Bench } from './benches.ts';

const GAMES = 400;
const SEATS = 4;

/** Seeds from here on are kept for measuring. Tune the strong bot on lower ones. */
const FIRST_SEED = 1_000_000;

export const mayI: Bench = {
  name: 'may-i',
  async run(): Promise<void> {
    const times: number[] = [];
    const results: Result[] = [];
    for (let game = 0; game < GAMES; game++) results.push(await play(FIRST_SEED + game, game % SEATS, times));

    const leads = results.map(({ lead }) => lead);
    const lead = mean(leads);
    const variance = (mean(leads.map((each) => (each - lead) ** 2)) * GAMES) / (GAMES - 1);
    const margin = 1.96 * Math.sqrt(variance / GAMES);
    times.sort((a, b) => a - b);
    const time = (share: number): string => `${times[Math.ceil(share * times.length) - 1]?.toFixed(2)} ms`;
    const interval = `${(lead - margin).toFixed(1)} to ${(lead + margin).toFixed(1)}`;
    console.log(
      `  The strong bot against three baselines: ${GAMES} games from seed ${FIRST_SEED}, in each seat by turns`,
    );
    console.log(`  lead over their mean: ${lead.toFixed(1)} points a game (95% interval ${interval})`);
    console.log(`  games won or shared: ${results.filter(({ won }) => won).length}`);
    console.log(`  ${times.length} decisions: p50 ${time(0.5)}, p99 ${time(0.99)}, longest ${time(1)}`);
  },
};

interface Result {
  lead: number;
  won: boolean;
}

/** Adds the time of each of the strong bot's decisions to `times`. */
async function play(seed: number, strongSeat: number, times: number[]): Promise<Result> {
  const sitters = Array.from(
    { length: SEATS },
    (_, seat): Sitter => ({ name: `Seat ${seat + 1}`, control: seat === strongSeat ? 'strong' : 'easy' }),
  );
  const table = Table.begin({ sitters, rules: STANDARD_RULES, ask: 'always' }, seed);
  await table.advance((level, sight) => {
    if (level === 'easy') return baseline(sight);
    const start = performance.now();
    const decision = strong(sight);
    times.push(performance.now() - start);
    return decision;
  });
  const { players, winners } = table.view();
  const totals = players.map(({ total }) => total);
  return { lead: mean(totals.toSpliced(strongSeat, 1)) - (totals[strongSeat] ?? 0), won: winners.includes(strongSeat) };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
