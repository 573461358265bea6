const SLOT = /\{([^{}]+)\}/g;

export function slotsOf(template: string): string[] {
  return [...new Set(Array.from(template.matchAll(SLOT), ([, name = '']) => name))];
}

/** In one pass, so that a target whose name looks like a slot stays as it is. */
export function fill(template: string, wordsFor: (slot: string) => string): string {
  return template.replace(SLOT, (_, name: string) => wordsFor(name));
}

/** `unlock {door} with {key}` up to `key` is `unlock {door} with`. */
export function upTo(template: string, slot: string): string {
  return template.split(`{${slot}}`)[0]?.trimEnd() ?? '';
}
