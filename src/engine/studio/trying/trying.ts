/** What a kind tells the panes beside the editor. */
// biome-ignore lint/correctness/noUnusedVariables: for the members to come
export type Trying<Compiled> = object;
