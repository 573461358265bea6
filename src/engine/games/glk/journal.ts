/**
 * Everything that has reached a story since it began, from which any build of its interpreter can play it again.
 * Journals are stored, so their form is a promise to players.
 */
import CRC32 from 'crc-32';
import type { ClockReading } from '../../clock.ts';
import type { GlkEvent, Span, Update } from './glkote.ts';

/** What a story learned of the world in one step. */
export interface Learned {
  clock?: ClockReading;
  /** By path, the files that it read and did not already know. Null is a file that has gone. */
  files?: Record<string, Uint8Array | null>;
}

export interface Entry extends Learned {
  event: GlkEvent;
  /** A run of ticks in which the story learned nothing is one entry. */
  times?: number;
  /** The CRC-32 of every event, as JSON, and of all the text that the story has printed, up to the end of this entry. */
  check: number;
}

export function addToJournal(journal: Entry[], event: GlkEvent, learned: Learned, update: Update): void {
  const last = journal.at(-1);
  const check = CRC32.str(JSON.stringify(event) + textIn(update), last?.check);
  const isPlainTick = (entry: Omit<Entry, 'check'>): boolean => entry.event.type === 'timer' && !entry.files;
  if (last && isPlainTick(last) && isPlainTick({ event, ...learned })) {
    journal[journal.length - 1] = { event, times: (last.times ?? 1) + 1, check };
  } else journal.push({ event, ...learned, check });
}

/** The turn that a journal has reached: the opening, ticks and resizes are no turns. */
export function turnsIn(journal: readonly Entry[]): number {
  return journal.filter(({ event }) => !['init', 'timer', 'arrange'].includes(event.type)).length;
}

/** Of every window, with no styles. The order of windows in an update is the library's own, so it is not kept. */
export function textIn({ content = [] }: Update): string {
  const spelled = (spans: Span[] = []): string => spans.map((span) => (span.special ? '' : span.text)).join('');
  return content
    .toSorted((a, b) => a.id - b.id)
    .flatMap(({ text, lines }) => text ?? lines ?? [])
    .map((line) => spelled(line.content).trimEnd())
    .filter((line) => line !== '')
    .join('\n');
}
