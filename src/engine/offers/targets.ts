import { oneLine } from '../text.ts';
import type { OfferTarget } from './protocol.ts';
import type { DescribedTarget, Target } from './task.ts';

/** A target as the pipeline uses it: what the page is told, and the parameter that goes into a command. */
export interface NormalTarget {
  shown: OfferTarget;
  typed: string;
}

/** Gives `undefined` for a target that has no name to put in a command. */
export function normalise(target: Target | undefined): NormalTarget | undefined {
  if (target === undefined) return undefined;
  const described: DescribedTarget = typeof target === 'string' ? { id: target, label: target } : target;
  const label = oneLine(described.label);
  const typed = oneLine(described.typed ?? label);
  if (label === '' || typed === '') return undefined;
  const nouns = (described.nouns ?? label.split(' ').slice(-1)).map((noun) => noun.toLowerCase());
  return { shown: { id: described.id, label, nouns, held: described.held ?? false }, typed };
}
