/** Puts a step of our own before or after one of the browser's. */

// biome-ignore lint/suspicious/noExplicitAny: these stand between any of the browser's functions and its callers
type Any = any;

/** The story may replace any global, so what is needed later is taken now. */
const { apply, construct } = Reflect;

export function wrapMethod<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  step: (call: (...given: Any[]) => Any, given: Any[], self: Owner) => unknown,
): void {
  const original = owner[name] as Any;
  if (!original) return;
  (owner as Any)[name] = function (this: Owner, ...given: Any[]): unknown {
    return step((...passed) => apply(original, this, passed), given, this);
  };
}

export function wrapSetter<Owner extends object>(
  owner: Owner,
  name: string,
  step: (set: (value: unknown) => void, value: Any, self: Owner) => void,
): void {
  const original = Object.getOwnPropertyDescriptor(owner, name)?.set;
  if (!original) return;
  Object.defineProperty(owner, name, {
    set(this: Owner, value: unknown): void {
      step((passed) => apply(original, this, [passed]), value, this);
    },
  });
}

export function wrapConstructor(
  name: 'Audio' | 'FontFace' | 'Request' | 'Worker',
  change: (given: Any[]) => Any[],
): void {
  (window as Any)[name] = new Proxy(window[name], {
    construct: (target, given, made) => construct(target, change(given), made),
  });
}
