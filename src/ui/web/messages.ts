/** What the page and the frame say to each other. The story can forge anything that the frame says. */
import * as z from 'zod/mini';
import {
  type Bookmark,
  type KeptFormat,
  LIMITS,
  type OwnFile,
  type SavedItem,
} from '../../engine/games/web/protocol.ts';

/** The answer to the frame's `'ready'`, which comes with a port for all else. */
export interface Start {
  files: OwnFile[];
  saves: SavedItem[];
  bookmark: Bookmark;
  format?: KeptFormat;
}

const LONGEST_ADDRESS = 2000;
const LARGEST_DOWNLOAD = 64 * 2 ** 20;

const text = (longest: number): z.ZodMiniString<string> => z.string().check(z.maxLength(longest));
const [session, label, address] = [text(LIMITS.session), text(LIMITS.label), text(LONGEST_ADDRESS)];
const change = z.tuple([z.enum(['storage', 'cookie']), text(LIMITS.name), z.nullable(text(LIMITS.saves))]);

const FROM_FRAME = z.discriminatedUnion('type', [
  /** The answer to anything on the port. */
  z.object({ type: z.literal('alive') }),
  z.object({ type: z.literal('shown'), session, text: text(LIMITS.text) }),
  z.object({ type: z.literal('moved'), session, seed: z.uint32(), label, text: text(LIMITS.text) }),
  /** For another of the story's pages or, with none, to load this one again. */
  z.object({ type: z.literal('leaving'), session, seed: z.uint32(), label, page: z.optional(address) }),
  z.object({ type: z.literal('saved'), changes: z.array(change) }),
  z.object({ type: z.literal('full'), what: z.enum(['saves', 'session']) }),
  z.object({ type: z.literal('blocked'), address, rule: text(40) }),
  z.object({ type: z.literal('missing'), path: address }),
  z.object({ type: z.literal('link'), address }),
  z.object({
    type: z.literal('download'),
    name: text(LIMITS.name),
    file: z.instanceof(Blob).check(z.refine(({ size }) => size <= LARGEST_DOWNLOAD)),
  }),
]);

export type FromFrame = z.output<typeof FROM_FRAME>;

export function readMessage(data: unknown): FromFrame | undefined {
  // Checking a list says what is wrong with each item, and a forged one may have billions.
  const { changes } = Object(data);
  return changes?.length > 2 * LIMITS.savedItems ? undefined : FROM_FRAME.safeParse(data).data;
}
