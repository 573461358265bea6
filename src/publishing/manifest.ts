/** What the build says of itself, for packing. scripts/packing-plugin.ts writes both files into the site. */
export const MANIFEST = 'packing/manifest.json';
export const LOADER = 'packing/loader.js';

/** Files of the site, by their paths in it. */
export interface Needs {
  usesModel: boolean;
  files: string[];
  /** What runs a model in the browser. A single file leaves it out. */
  forModel: string[];
}

export interface Manifest {
  /** The page's first script. */
  entry: string;
  /** By the kind's id. */
  kinds: Record<string, Needs>;
}
