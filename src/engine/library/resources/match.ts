/** Finds the story that a Blorb of pictures and sounds belongs to. */
import { isBlorb } from '../../formats/blorb.ts';
import { directoryOf } from '../../formats/folder.ts';
import { identifierOf } from '../../formats/resource-blorb.ts';

export interface NamedBlorb {
  /** With the folders and zips that it came in. */
  path: string;
  bytes: Uint8Array;
}

/** A story of a kind that takes resources. */
export interface Suitor {
  /** The files and addresses that it came from. */
  paths: readonly string[];
  /** The player has it open, and gave it the Blorb. */
  isOpen?: boolean;
  read(): Promise<Uint8Array | undefined>;
}

export type Match<Story> =
  | { type: 'found'; story: Story; bytes: Uint8Array }
  /** It has the Blorb's name, but is not the story or the release that the Blorb says it is for. */
  | { type: 'namesake'; story: Story; bytes: Uint8Array }
  | { type: 'none' };

/**
 * By the Blorb's `IFhd` chunk if it has one, and otherwise by name. Among equals, the earlier story is taken.
 * Throws a `Problem` if the Blorb is damaged.
 */
export async function matchFor<Story extends Suitor>(blorb: NamedBlorb, stories: Story[]): Promise<Match<Story>> {
  const isMeant = identifierOf(blorb.bytes);
  const hasName = ({ paths }: Story): boolean => paths.some((path) => stemOf(path) === stemOf(blorb.path));
  const isBeside = ({ paths }: Story): boolean => paths.some((path) => directoryOf(path) === directoryOf(blorb.path));
  const rank = (story: Story): number =>
    4 * Number(hasName(story)) + 2 * Number(!!story.isOpen) + Number(isBeside(story));
  let namesake: Match<Story> | undefined;
  for (const story of stories.toSorted((a, b) => rank(b) - rank(a))) {
    if (!isMeant && !hasName(story) && !story.isOpen) break;
    const bytes = await story.read();
    // A story in a Blorb has its resources already.
    if (!bytes || isBlorb(bytes)) continue;
    if (!isMeant || isMeant(bytes)) return { type: 'found', story, bytes };
    if (hasName(story)) namesake ??= { type: 'namesake', story, bytes };
  }
  return namesake ?? { type: 'none' };
}

export function stemOf(path: string): string {
  return path
    .slice(directoryOf(path).length)
    .replace(/\.\w+$/, '')
    .normalize()
    .toLowerCase();
}
