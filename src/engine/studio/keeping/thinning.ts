import type { Version } from './protocol.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** So many of the newest stay, however old they are. */
const NEWEST = 20;

/** Up to each age, one version stays from each stretch of this length. */
const SPACING: [age: number, stretch: number][] = [
  [2 * HOUR, 1],
  [2 * DAY, HOUR],
  [30 * DAY, DAY],
  [Infinity, 7 * DAY],
];

/** Those that stay, of versions given newest first: also the very first, and any with a name. */
export function thinned<Each extends Version>(versions: readonly Each[], now: number): Each[] {
  const seen = new Set<string>();
  return versions.filter(({ at, name }, index) => {
    const [, stretch = 1] = SPACING.find(([age]) => now - at < age) ?? [];
    const slot = `${stretch} ${Math.floor(at / stretch)}`;
    const isLastOfStretch = !seen.has(slot);
    seen.add(slot);
    return isLastOfStretch || name !== '' || index < NEWEST || index === versions.length - 1;
  });
}
