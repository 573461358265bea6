/** A game's papers are the documents and pictures that came in its folder. */

/** How a paper is shown. An `other` can only be saved. */
export type PaperForm = 'text' | 'page' | 'picture' | 'pdf' | 'other';

export interface PaperId {
  gameId: string;
  /** Its `name`, unless another paper has that too. */
  label: string;
}

export interface Paper extends PaperId {
  /** Its path in the game's folder. */
  name: string;
  form: PaperForm;
  /** It gives the story away, so it opens hidden. */
  isWalkthrough: boolean;
}

export interface ReadPaper {
  bytes: Uint8Array;
  /** Of a text or a page. */
  text?: string;
  /** How many of its lines the player has uncovered. */
  uncovered: number;
}

export interface UnplayableEntry {
  name: string;
  reason: string;
}

export interface PaperQuestions {
  /** Of these games, or of the one that is open and its other versions. Walkthroughs come first. */
  list(gameIds?: string[]): Promise<Paper[]>;
  read(paper: PaperId): Promise<ReadPaper>;
  uncover(paper: PaperId, lines: number): Promise<void>;
  /** What came in the same folders as these games, or in those of them that are named. */
  unplayable(gameIds: string[], folders?: string[]): Promise<UnplayableEntry[]>;
}

export const PICTURE_TYPES: Record<string, string | undefined> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  bmp: 'image/bmp',
  svg: 'image/svg+xml',
};

/** In lower case, and empty if there is none. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}
