/** How long the count of turns goes on mattering to a story whose conditions ask about it. */
export interface Horizons {
  /** From the start. */
  turns: number;
  /** From the beginning of each scene, by its id. */
  scenes: ReadonlyMap<string, number>;
}

const COMPARES_TURNS = /\bturns\s*([<>]|[=!]=|[-+]\s*\w+\s*[<>=])|[<>=]\s*turns\b/;
const SINCE = /\bsince\(\s*['"]([^'"]+)['"]\s*\)/g;
/** For a count that is compared with something other than a number. */
const UNKNOWN = 50;

/** A count can matter up to the largest number that is written beside it. `texts` are all the story's values. */
export function horizonsOf(texts: readonly string[]): Horizons {
  const scenes = new Map<string, number>();
  let turns = 0;
  for (const text of texts) {
    const largest = (): number =>
      (text.match(/\b\d+\b/g) ?? [UNKNOWN]).map(Number).reduce((a, b) => Math.max(a, b)) + 1;
    if (COMPARES_TURNS.test(text)) turns = Math.max(turns, largest());
    for (const [, id = ''] of text.matchAll(SINCE)) scenes.set(id, Math.max(scenes.get(id) ?? 0, largest()));
  }
  return { turns, scenes };
}
