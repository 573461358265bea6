import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';

/** Runs `inglenook pack`, for a single file or a zip as `out` is named, and gives what it wrote. */
export function pack(game: string, out: string) {
  mkdirSync(dirname(out), { recursive: true });
  const form = out.endsWith('.html') ? ['--single-file'] : [];
  execFileSync(process.execPath, ['dist/cli/inglenook.js', 'pack', game, ...form, '--out', out]);
  return readFileSync(out);
}

export function filesInPage(html: Buffer) {
  const [, base64] = /id="inglenook-contents"[^>]*>([^<]*)/.exec(String(html));
  return unzipSync(Buffer.from(base64, 'base64'));
}
