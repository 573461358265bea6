/** What a kind tells the editor. */
// biome-ignore lint/correctness/noUnusedVariables: for the members to come
export type Editing<Compiled> = object;
