import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { letsDevicesMeet } from '../../testing/meeting-contract.ts';
import { MemoryRelay } from '../../testing/memory-relay.ts';
import { startRelay } from '../../testing/own-relay.ts';
import { keepsTheRelayContract } from '../../testing/relay-contract.ts';
import { httpRelay } from './http-relay.ts';
import { NOW, START } from './relay.ts';

const ENTRY = new Uint8Array(900);

async function ownRelay(options?, token?) {
  const { site, close } = await startRelay(options);
  onTestFinished(close);
  return httpRelay({ address: '', token }, site);
}

async function siteThat(answers) {
  const server = createServer(answers).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, relay: httpRelay({ address: '' }, `http://127.0.0.1:${server.address().port}/`) };
}

const faultOf = (request) => request.then(() => 'none').catch(({ fault }) => fault);
const faultsOf = (relay) =>
  Promise.all(
    [relay.create('a', 60), relay.append('a', [ENTRY]), relay.read('a', START), relay.remove('a')].map(faultOf),
  );

describe('the relay in memory', () => keepsTheRelayContract(async () => new MemoryRelay()));

describe('Inglenook’s own relay', () => {
  keepsTheRelayContract(ownRelay);
  letsDevicesMeet(ownRelay);

  it('ends a quiet wait with nothing, at the same place', async () => {
    const relay = await ownRelay({ pollSeconds: 0.01 });
    await relay.create('a', 60);
    const { next } = await relay.read('a', NOW);
    expect(await relay.read('a', next, { wait: true })).toEqual({ entries: [], next, hasMore: false });
  });

  it('is locked without its token', async () => {
    expect(await faultOf((await ownRelay({ token: 'open' })).create('a', 60))).toBe('locked');
    expect(await faultOf((await ownRelay({ token: 'open' }, 'open')).create('a', 60))).toBe('none');
  });

  it.each(['maxEntry', 'maxStream', 'maxStore'])('is full past %s', async (limit) => {
    const relay = await ownRelay({ limits: { [limit]: 1024 } });
    await relay.create('a', 60);
    expect(await faultOf(relay.append('a', [ENTRY]))).toBe('full');
  });

  it('is busy past its rate', async () => {
    const relay = await ownRelay({ limits: { maxRate: 0, maxBurst: 0 } });
    expect(await faultsOf(relay)).toEqual(['busy', 'busy', 'busy', 'busy']);
  });
});

describe('an address with no relay', () => {
  it('is garbled if it is a static site that finds no such file', async () => {
    const { relay } = await siteThat((_, response) => response.writeHead(404).end('Not found'));
    expect(await faultOf(relay.create('a', 60))).toBe('garbled');
  });

  it('is garbled if it answers everything with a page', async () => {
    const { relay } = await siteThat((_, response) => response.setHeader('Content-Type', 'text/html').end('<p>Hello'));
    expect(await faultsOf(relay)).toEqual(['garbled', 'garbled', 'garbled', 'garbled']);
  });

  it('acknowledges no append by answering everything with nothing', async () => {
    const { relay } = await siteThat((_, response) => response.writeHead(204).end());
    expect((await faultsOf(relay)).slice(0, 3)).toEqual(['garbled', 'garbled', 'garbled']);
  });

  it('is down if it stops in the middle of an answer', async () => {
    const { relay } = await siteThat(({ socket }, response) => {
      response.writeHead(200, { 'Content-Type': 'application/json', 'Stream-Next-Offset': '9' });
      response.write('["AAAA",', () => socket.end());
    });
    expect(await faultOf(relay.read('a', START))).toBe('down');
  });

  it('is down if nothing listens there', async () => {
    const { relay, server } = await siteThat(() => {});
    await once(server.close(), 'close');
    expect(await faultsOf(relay)).toEqual(['down', 'down', 'down', 'down']);
  });

  it('is not blamed when the device is offline', async () => {
    const { relay, server } = await siteThat(() => {});
    await once(server.close(), 'close');
    vi.stubGlobal('navigator', { onLine: false });
    onTestFinished(() => vi.unstubAllGlobals());
    await expect(relay.read('a', START)).rejects.toThrow('This device is offline.');
  });
});
