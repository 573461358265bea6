/** A history of the story's own, so that it adds nothing to the browser's and Back still leaves the story. */
export function standInForHistory(): void {
  const states: unknown[] = [null];
  let at = 0;
  const go = (steps = 0): void => {
    if (steps === 0) location.reload();
    else if (at + steps in states) {
      at += steps;
      setTimeout(() => dispatchEvent(new PopStateEvent('popstate', { state: states[at] })));
    }
  };
  Object.defineProperties(History.prototype, {
    state: { get: () => states[at] },
    length: { get: () => states.length },
  });
  Object.assign(History.prototype, {
    pushState: (state: unknown) => void states.splice(++at, Infinity, structuredClone(state)),
    replaceState: (state: unknown) => void states.splice(at, 1, structuredClone(state)),
    go,
    back: () => go(-1),
    forward: () => go(1),
  });
}
