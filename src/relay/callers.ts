import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { Allowance } from './allowance.ts';
import { type Limits, MB } from './limits.ts';
import { Refusal } from './refusal.ts';

/** For the bodies of requests and answers. One address has a quarter, so that a slow one cannot hold up the rest. */
const MEMORY = 32 * MB;
const MEMORY_EACH = MEMORY / 4;
/** Beyond this many, newcomers share one count. */
const MOST_ADDRESSES = 20_000;
const RETRY = { 'Retry-After': '1' };

interface Caller {
  /** How many requests it could make at `countedAt`. */
  credit: number;
  countedAt: number;
  open: number;
  memory: Allowance;
}

/** A request that has been let in. */
export interface Admission {
  /** Waits until there is memory for a body. Gives the way to hand it back. */
  takeMemory(size: number): Promise<() => void>;
  leave(): void;
}

/** How much each address is asking of the relay, and all of them together. */
export class Callers {
  readonly #limits: Limits;
  readonly #callers = new Map<string, Caller>();
  readonly #memory = new Allowance(MEMORY);
  #open = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  admit(address: string): Admission {
    const { maxRate, maxOpen, maxOpenEach } = this.#limits;
    const caller = this.#find(address);
    this.#refill(caller);
    if (caller.credit < 1) throw new Refusal(429, `An address may make ${maxRate} requests a second.`, RETRY);
    caller.credit--;
    if (caller.open >= maxOpenEach) throw new Refusal(429, `An address may have ${maxOpenEach} requests open.`, RETRY);
    if (this.#open >= maxOpen) throw new Refusal(503, `The relay may have ${maxOpen} requests open.`, RETRY);
    caller.open++;
    this.#open++;
    return {
      takeMemory: async (size) => {
        const shares = [await caller.memory.take(size), await this.#memory.take(size)];
        return () => {
          for (const handBack of shares) handBack();
        };
      },
      leave: () => {
        caller.open--;
        this.#open--;
      },
    };
  }

  forgetRested(): void {
    for (const [address, caller] of this.#callers) {
      this.#refill(caller);
      if (caller.open === 0 && caller.credit === this.#limits.maxBurst) this.#callers.delete(address);
    }
  }

  #find(address: string): Caller {
    const key = this.#callers.has(address) || this.#callers.size < MOST_ADDRESSES ? address : '';
    const caller = this.#callers.get(key) ?? {
      credit: this.#limits.maxBurst,
      countedAt: Date.now(),
      open: 0,
      memory: new Allowance(MEMORY_EACH),
    };
    this.#callers.set(key, caller);
    return caller;
  }

  #refill(caller: Caller): void {
    const now = Date.now();
    const earned = (Math.max(now - caller.countedAt, 0) / 1000) * this.#limits.maxRate;
    caller.credit = Math.min(caller.credit + earned, this.#limits.maxBurst);
    caller.countedAt = now;
  }
}

/** Only the last forwarded address is the proxy's own word. Any before it are the caller's. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? (String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '') : '';
  return householdOf(isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
}

/** A household has a whole /64 of IPv6 addresses to pick from. */
export function householdOf(address: string): string {
  const ipv4 = /\d+\.\d+\.\d+\.\d+$/.exec(address)?.[0];
  if (ipv4) return ipv4;
  const [left = [], right = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...left, ...Array<string>(Math.max(8 - left.length - right.length, 0)).fill('0'), ...right];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}
