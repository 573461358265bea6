import type { FromFrame } from '../messages.ts';

export type Tell = (message: FromFrame) => void;

/** A story may name thousands of things that it cannot have. The page needs only to hear of a few. */
const MOST_TOLD = 40;

/** Gives a function that says whether a thing is still worth telling of. */
export function firstFew(): (thing: string) => boolean {
  const told = new Set<string>();
  return (thing) => told.size < MOST_TOLD && told.size < told.add(thing).size;
}

/** What the policy kept from the story. */
export function tellOfBlocked(tell: Tell): void {
  const isNew = firstFew();
  const onViolation = ({ blockedURI, effectiveDirective: rule }: SecurityPolicyViolationEvent): void => {
    const address = URL.canParse(blockedURI) ? new URL(blockedURI).origin : '';
    if (isNew(`${rule} ${address}`)) tell({ type: 'blocked', address, rule });
  };
  addEventListener('securitypolicyviolation', onViolation, true);
}
