/**
 * Outside a worker's bundle, Vite turns each top-level `const` into a `var`. V8 then does not treat it as constant,
 * and the Z-machine runs a fifth slower.
 */
export const ENGINE_OUTPUT = { topLevelVar: false } as const;
