/** The keys and list positions that lead to a value in a story file. */
export type Path = readonly (string | number)[];

/** A value that may be written alone or as a list, with the path of each item. */
export function each<T>(value: T | T[] | undefined, path: Path): [T, Path][] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value.map((item, index) => [item, [...path, index]]) : [[value, path]];
}

/** The entries of a mapping that may be absent, with the path of each. */
export function entries<T>(mapping: Record<string, T> | undefined, path: Path): [string, T, Path][] {
  return Object.entries(mapping ?? {}).map(([key, value]) => [key, value, [...path, key]]);
}
