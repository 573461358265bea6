/** The longest that a check or a move waits behind other work, but for one step of it. */
const SLICE_MS = 12;

/** Gives a function to await between steps of long work. Now and then it lets the worker's messages in. */
export function pacer(sliceMs: number = SLICE_MS): () => Promise<void> {
  let due = performance.now() + sliceMs;
  return async () => {
    if (performance.now() < due) return;
    await pause();
    due = performance.now() + sliceMs;
  };
}

export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
