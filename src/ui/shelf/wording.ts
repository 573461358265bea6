import type { Annotations } from '../../engine/library/annotations/protocol.ts';

export function playTime(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return 'under a minute';
  const hours = Math.floor(minutes / 60);
  return [hours > 0 && `${hours} h`, minutes % 60 > 0 && `${minutes % 60} min`].filter(Boolean).join(' ');
}

/** The player's name for a game, or all of them if they clash. */
export function nameIn(annotations: Annotations | undefined): string | undefined {
  return annotations?.titles.join(' / ') || undefined;
}

export function noteIn(annotations: Annotations | undefined): string {
  return annotations?.notes.join('\n\n') ?? '';
}
