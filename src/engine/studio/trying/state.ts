import { tryOut } from './begin.ts';
import type { Fact, StateEntry } from './protocol.ts';
import type { Run } from './run.ts';

/** The state at the end of a run, with what its last move changed. */
export async function stateOf({ subject, setup, taken }: Run): Promise<StateEntry[]> {
  const { game } = await tryOut(subject, setup);
  const read = async (state: Uint8Array | undefined): Promise<StateEntry[] | undefined> => {
    if (!state) return undefined;
    await game.restore(state);
    return subject.trying.state?.(subject.build, game);
  };
  const [before, now = []] = [await read(taken.at(-2)?.state), await read(taken.at(-1)?.state)];
  if (!before) return now;
  const keyOf = ({ section, name }: StateEntry): string => `${section}\n${name}`;
  const earlier = new Map(before.map((entry) => [keyOf(entry), entry.facts]));
  return now.map((entry) => ({ ...entry, facts: compared(earlier.get(keyOf(entry)) ?? [], entry.facts) }));
}

function compared(before: readonly Fact[], now: readonly Fact[]): Fact[] {
  const [earlier, later] = [before, now].map((facts) => new Map(facts.map(({ name, value }) => [name, value])));
  return [...new Set([...now, ...before].map(({ name }) => name))].map((name) => {
    const [was, value] = [earlier?.get(name) ?? '', later?.get(name) ?? ''];
    return { name, value, ...(was !== value && { was }) };
  });
}
