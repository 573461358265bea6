import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { relayUrl } from './http-relay.ts';
import { newKey, publicKeyOf, sharedKey } from './keys.ts';
import { linkTo, readLink } from './link.ts';
import { sealEntry, unsealEntry } from './sealing.ts';

const SITE = 'https://example.org/games/';

describe('a sealed entry', () => {
  const key = newKey();

  test('opens with its key, whatever its size and padding', () => {
    const sizes = fc.uint8Array({ maxLength: 20_000, size: 'max' });
    fc.assert(
      fc.property(sizes, fc.constantFrom(1, 256, 8192), (bytes, step) => {
        const entry = sealEntry(key, { bytes }, step);
        expect(unsealEntry(key, entry)).toEqual({ bytes });
        expect((entry.length - 40) % step).toBe(0);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('does not open with another key, or with any byte changed', () => {
    const entry = sealEntry(key, 'the queen of hearts');
    expect(unsealEntry(newKey(), entry)).toBeUndefined();
    for (const at of entry.keys()) expect(unsealEntry(key, entry.with(at, entry[at] ^ 1))).toBeUndefined();
    expect(unsealEntry(key, new Uint8Array())).toBeUndefined();
  });

  test('is refused if it inflates past the limit', () => {
    expect(unsealEntry(key, sealEntry(key, new Uint8Array(100_000)), 50_000)).toBeUndefined();
  });
});

test('two devices agree on a key that a third cannot find', () => {
  const [ann, ben, cy] = [newKey(), newKey(), newKey()];
  expect(sharedKey(ann, publicKeyOf(ben))).toEqual(sharedKey(ben, publicKeyOf(ann)));
  expect(sharedKey(cy, publicKeyOf(ann))).not.toEqual(sharedKey(ben, publicKeyOf(ann)));
});

describe('a link', () => {
  const invitation = { key: newKey(), relay: { address: '' } };
  const link = linkTo('table', invitation, `${SITE}?story=may-i#play=1`);

  test.each([link, `  ${link}\n`, `Join us: <${link}>.`, `(${link})`, `${link}?from=chat`, `${link}%20Join%20us`])(
    'is read as people paste it',
    (pasted) => {
      expect(readLink('table', pasted, SITE)).toEqual(invitation);
    },
  );

  test('keeps its relay and token after the #', () => {
    const elsewhere = { ...invitation, relay: { address: 'https://streams.example/v1/', token: 'a&b=c.' } };
    const made = linkTo('pair', elsewhere, SITE);
    expect(made.split('#')[0]).toBe(SITE);
    expect(readLink('pair', made, SITE)).toEqual(elsewhere);
  });

  test('from another site leads to that site’s relay', () => {
    expect(readLink('table', link, 'http://127.0.0.1:4646/').relay.address).toBe(`${SITE}relay/`);
  });

  test.each([link.slice(0, -3), SITE, ''])('that is cut short says so', (cut) => {
    expect(() => readLink('table', cut, SITE)).toThrow('That link is not whole.');
  });
});

test.each([
  ['', `${SITE}relay/`],
  [' relay.example ', 'https://relay.example/relay/'],
  ['http://192.168.1.5:4646', 'http://192.168.1.5:4646/relay/'],
  ['https://streams.example/v1/stream', 'https://streams.example/v1/stream/'],
])('the relay’s address “%s” is read as people type it', (typed, folder) => {
  expect(relayUrl(typed, SITE).href).toBe(folder);
});

test.each(['ftp://example.org', 'two words', 'https://me:secret@example.org'])(
  '“%s” is no relay’s address',
  (typed) => {
    expect(() => relayUrl(typed, SITE)).toThrow('is not a web address');
  },
);
