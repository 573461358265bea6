/**
 * Section 8. An offset is a place in the file, and a seal over the stream's secret and all that comes before that place.
 * So it means nothing to a later stream of the same name, or to one that was put back from a copy and has grown again.
 */
import { createHmac } from 'node:crypto';
import type { Boundary } from './frames.ts';
import { Refusal } from './refusal.ts';

export function offsetOf({ at, sum }: Boundary, secret: string): string {
  const seal = createHmac('sha256', secret).update(`${at} ${sum}`).digest('hex').slice(0, 16);
  return `${String(at).padStart(15, '0')}_${seal}`;
}

export function placeIn(offset: string): number {
  const place = /^(\d{15})_[\da-f]{16}$/.exec(offset)?.[1];
  if (place === undefined) throw new Refusal(400, 'That is not an offset of this relay.');
  return Number(place);
}

export function foreignOffset(): Refusal {
  return new Refusal(410, 'That offset is not one of this stream’s. Read it from the start.');
}
