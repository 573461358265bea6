import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs `inglenook serve` on a free port. */
export async function serveApp() {
  const server = spawn(process.execPath, ['dist/cli/inglenook.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [banner] = await once(server.stdout, 'data');
  return {
    url: /http:\S+/.exec(String(banner))?.[0] ?? '',
    stop: async () => {
      if (server.kill()) await once(server, 'exit');
    },
  };
}
