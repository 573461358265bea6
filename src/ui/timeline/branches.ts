import type { TimelineMoment } from '../../engine/playthrough/protocol.ts';

/** Another way that play went from the same parent. */
export interface Fork {
  first: TimelineMoment;
  /** The last moment played on it. */
  end: TimelineMoment;
}

export interface Row {
  moment: TimelineMoment;
  forks: Fork[];
}

/** The line of play from the beginning to `end`, with the branches that leave it. */
export function lineTo(end: number, moments: readonly TimelineMoment[]): Row[] {
  const byId = new Map(moments.map((moment) => [moment.id, moment]));
  const children = new Map<number | undefined, TimelineMoment[]>();
  const latest = new Map<number | undefined, TimelineMoment>();
  // Newest first, so that the first to reach a parent is the last moment played beneath it.
  for (const moment of moments.toReversed()) {
    const last = latest.get(moment.id) ?? moment;
    latest.set(moment.id, last);
    if (last.id > (latest.get(moment.parent)?.id ?? -1)) latest.set(moment.parent, last);
    children.set(moment.parent, [moment, ...(children.get(moment.parent) ?? [])]);
  }
  const rows: Row[] = [];
  for (let moment = byId.get(end); moment; moment = byId.get(moment.parent ?? -1)) {
    const { id } = moment;
    const siblings = children.get(moment.parent)?.filter((other) => other.id !== id) ?? [];
    rows.push({ moment, forks: siblings.map((first) => ({ first, end: latest.get(first.id) ?? first })) });
  }
  return rows.reverse();
}
