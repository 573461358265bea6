/**
 * The built relay, in its own process and with its default limits, under tables that each make a move a second. Each
 * table is a household with an address of its own, which it gives as a proxy would.
 */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from './benches.ts';

const TABLES = 200;
const GUESTS = 3;
const SECONDS = 30;
const HEARTBEAT_SECONDS = 10;
const TTL_SECONDS = 30 * 86_400;
/** As base64. */
const SIZES = { view: 1400, move: 160, heartbeat: 64 };
const LONGEST_DRAIN_MS = 5000;
/** Not the system's folder for temporary files, which may be in memory, where a sync costs nothing. */
const SCRATCH = 'node_modules/.cache';

interface Run {
  relay: URL;
  agent: Agent;
  isOver: boolean;
  requests: number;
  errors: number;
  /** From a guest's sending a move until a guest has its view of it, in milliseconds. */
  deliveries: number[];
}

interface Answer {
  next: string;
  entries: string[];
}

export const relay: Bench = {
  name: 'relay',
  async run(): Promise<void> {
    execFileSync('npx', ['vite', 'build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn']);
    mkdirSync(SCRATCH, { recursive: true });
    const folder = mkdtempSync(`${SCRATCH}/relay-`);
    const flags = ['--port', '0', '--relay', '--data', folder, '--trust-proxy'];
    const server = spawn(process.execPath, ['dist/cli/inglenook.js', 'serve', ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const site = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
      await measure(new URL('relay/', site), server);
    } finally {
      if (server.kill()) await once(server, 'exit');
      rmSync(folder, { recursive: true });
    }
  },
};

async function measure(address: URL, server: ChildProcess): Promise<void> {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity });
  const run: Run = { relay: address, agent, isOver: false, requests: 0, errors: 0, deliveries: [] };
  const tables: (() => Promise<void>)[] = [];
  for (let table = 0; table < TABLES; table++) tables.push(await seat(run, table));

  const start = performance.now();
  await Promise.all(tables.map((play) => play()));
  const expected = TABLES * SECONDS * GUESTS;
  for (let waited = 0; run.deliveries.length < expected && waited < LONGEST_DRAIN_MS; waited += 10) await sleep(10);
  const seconds = (performance.now() - start) / 1000;
  const memory = memoryOf(server);
  run.isOver = true;
  agent.destroy();

  const times = run.deliveries.toSorted((a, b) => a - b);
  const [p50, p90, p99] = [0.5, 0.9, 0.99].map((share) => times[Math.floor(share * times.length)]?.toFixed(1));
  console.log(`${TABLES} tables of ${GUESTS + 1} for ${seconds.toFixed(1)} s, default limits, an address a table`);
  console.log(`  ${(times.length / GUESTS / seconds).toFixed(1)} moves a second, in ${run.requests} requests`);
  console.log(`  ${times.length} of ${expected} views delivered, ${run.errors} errors`);
  console.log(`  move to delivery: p50 ${p50} ms, p90 ${p90} ms, p99 ${p99} ms`);
  console.log(`  the relay's ${memory} (goal: under 300 MB)`);
}

/** Makes a table's streams and starts its long polls. Gives the way to play it. */
async function seat(run: Run, table: number): Promise<() => Promise<void>> {
  const ask = (method: string, path: string, entries?: string[]): Promise<Answer | undefined> =>
    send(run, `198.51.100.${table + 1}`, method, path, entries);
  const follow = async (stream: string, hear: (entries: string[]) => unknown): Promise<void> => {
    for (let offset = '-1'; !run.isOver; ) {
      const answer = await ask('GET', `${stream}?live=long-poll&offset=${offset}`);
      if (answer) await hear(answer.entries);
      else await sleep(100);
      offset = answer?.next ?? offset;
    }
  };
  const [toHost, toGuests] = [randomBytes(16).toString('hex'), randomBytes(16).toString('hex')];
  for (const stream of [toHost, toGuests]) await ask('PUT', stream);

  // A move and its views begin with the time that it was made, and a heartbeat is blank.
  const movesIn = (entries: string[]): string[] => entries.filter((entry) => entry.trim() !== '');
  void follow(toHost, async (entries) => {
    for (const move of movesIn(entries)) await ask('POST', toGuests, Array(GUESTS).fill(move.padEnd(SIZES.view)));
  });
  for (let guest = 0; guest < GUESTS; guest++) {
    void follow(toGuests, (entries) => {
      const own = movesIn(entries).filter((_, index) => index % GUESTS === guest);
      for (const view of own) run.deliveries.push(performance.now() - Number(view));
    });
  }

  return async () => {
    const start = performance.now() + (1000 * table) / TABLES;
    for (let second = 0; second < SECONDS; second++) {
      await sleep(Math.max(start + 1000 * second - performance.now(), 0));
      void ask('POST', toHost, [String(performance.now()).padEnd(SIZES.move)]);
      const device = (second + table) % HEARTBEAT_SECONDS;
      if (device <= GUESTS) void ask('POST', device === GUESTS ? toGuests : toHost, [''.padEnd(SIZES.heartbeat)]);
    }
  };
}

function send(run: Run, from: string, method: string, path: string, entries?: string[]): Promise<Answer | undefined> {
  const ttl = method === 'PUT' ? { 'Stream-TTL': TTL_SECONDS } : {};
  const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': from, ...ttl };
  run.requests++;
  return new Promise((resolve) => {
    const fail = (): void => {
      if (!run.isOver) run.errors++;
      resolve(undefined);
    };
    const asked = request(run.relay + path, { agent: run.agent, method, headers }, (response) => {
      const pieces: Buffer[] = [];
      response.on('data', (piece: Buffer) => pieces.push(piece)).on('error', fail);
      response.on('end', () => {
        const next = response.headers['stream-next-offset'];
        if (typeof next !== 'string') return fail();
        resolve({ next, entries: JSON.parse(Buffer.concat(pieces).toString() || '[]') });
      });
    });
    asked.on('error', fail).end(entries && JSON.stringify(entries));
  });
}

/** Only Linux keeps the peak. */
function memoryOf({ pid }: ChildProcess): string {
  const status = `/proc/${pid}/status`;
  const peak = existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1] : undefined;
  const kilobytes = Number(peak ?? execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' }));
  return `${peak ? 'peak' : 'final'} resident memory: ${Math.round(kilobytes / 1024)} MB`;
}
