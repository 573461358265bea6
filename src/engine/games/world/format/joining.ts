/** Several files as one story: mappings merge and lists join. */
import { describePlace } from './mistakes.ts';
import { plainValueOf, type Written } from './yaml-file.ts';

/** Each file may have its own, and the first stands for them all. */
const OF_THE_FILE = ['$schema', 'format', 'include'];
/** A list of which only one item is used is a single value. */
const PROSE = ['intro', 'about'];
/** A list of one may be written without its brackets. */
const LISTS = ['dead_ends'];

type Clash = (later: Written, message: string) => void;

/** `roots` are mappings, the main file's first. What is given twice is left as it was first given. */
export function joined(roots: readonly [Written, ...Written[]], clash: Clash): Written {
  const given = new Map<string, [Written, ...Written[]]>();
  for (const [key, member] of roots.flatMap(({ members = [] }) => [...members])) {
    if (given.has(key)) given.get(key)?.push(member);
    else given.set(key, [member]);
  }
  const members = new Map([...given].map(([key, all]) => [key, joinedUnder(key, all, clash)]));
  return { ...roots[0], members, value: plainValueOf({ members }) };
}

function joinedUnder(key: string, all: readonly [Written, ...Written[]], clash: Clash): Written {
  const twice = (name: string, { file, keyAt }: Written, later: Written): void =>
    clash(later, `“${name}” is already given in ${describePlace(file.positionOf(keyAt))}. Keep one of them.`);
  const [first = all[0], ...others] = all.filter((written) => !isBlank(written));
  if (others.length === 0) return first;
  if (OF_THE_FILE.includes(key)) return key === 'format' ? latestOf([first, ...others]) : first;
  const itemsOf = (written: Written): Written[] | undefined =>
    PROSE.includes(key) ? undefined : (written.items ?? (LISTS.includes(key) ? [written] : undefined));

  const members = first.members && new Map(first.members);
  const lists = [itemsOf(first)];
  for (const other of others) {
    if (members && other.members) {
      for (const [name, member] of other.members) {
        const earlier = members.get(name);
        if (earlier) twice(name, earlier, member);
        else members.set(name, member);
      }
    } else if (lists[0] && itemsOf(other)) lists.push(itemsOf(other));
    else twice(key, first, other);
  }
  const parts = lists[0] ? { items: lists.flatMap((items) => items ?? []) } : members && { members };
  return parts ? { ...first, ...parts, isAlias: false, value: plainValueOf(parts) } : first;
}

/** A key with nothing after it. */
function isBlank({ value, members, items }: Written): boolean {
  return typeof value === 'object' && !members && !items;
}

/** So that a file in a newer format is refused, wherever it is. */
function latestOf(formats: Written[]): Written {
  return formats.reduce((latest, other) => (Number(other.value) > Number(latest.value) ? other : latest));
}
