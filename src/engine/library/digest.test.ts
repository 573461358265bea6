import { afterEach, expect, it, vi } from 'vitest';
import { digestOf } from './digest.ts';

const ABC = new TextEncoder().encode('-abc-').subarray(1, 4);
/** FIPS 180-2, appendix B.1. */
const DIGEST = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';

afterEach(() => vi.unstubAllGlobals());

it('gives a game the same id on a secure page and on a plain one', async () => {
  expect(await digestOf(ABC)).toBe(DIGEST);
  vi.stubGlobal('crypto', {});
  expect(await digestOf(ABC)).toBe(DIGEST);
});
