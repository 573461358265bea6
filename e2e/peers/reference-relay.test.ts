import { describe, expect, it, onTestFinished } from 'vitest';
import { httpRelay } from '../../src/engine/relay/http-relay.ts';
import { START } from '../../src/engine/relay/relay.ts';
import { letsDevicesMeet } from '../../src/testing/meeting-contract.ts';
import { keepsTheRelayContract } from '../../src/testing/relay-contract.ts';
import { startRelay } from './reference-relay.ts';

describe.each([false, true])('the reference server, on disk: %s', (onDisk) => {
  const open = async () => {
    const { site, relay, close } = await startRelay({ pollSeconds: 5, onDisk });
    onTestFinished(close);
    return httpRelay({ address: relay }, site);
  };
  keepsTheRelayContract(open, { knowsItsOffsets: false });
  letsDevicesMeet(open);

  it('takes an earlier stream’s offset for its own, and so skips entries unnoticed', async () => {
    const relay = await open();
    await relay.create('a', 60);
    await relay.append('a', [Uint8Array.of(0)]);
    const { next } = await relay.read('a', START);
    await relay.remove('a');
    await relay.create('a', 60);
    for (const byte of [1, 2]) await relay.append('a', [Uint8Array.of(byte)]);
    expect((await relay.read('a', next)).entries).toEqual([Uint8Array.of(2)]);
  });
});
