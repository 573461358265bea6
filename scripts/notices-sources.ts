import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN, LICENCE_TEXTS, type Notice } from './notices-built-in.ts';

const PERMITTED = /^(MIT|ISC|0BSD|BSD(-[23]-Clause)?|Apache-2\.0|OFL-1\.1)$/;

/** For the sake of its other interpreters emglken's package says GPL, and its README licenses each one separately. */
const PERMITTED_OF_EMGLKEN = /^build\/(glulxe|hugo)\.(js|wasm)$/;

/** Of the packages that these files come from, by name. Throws for a file that may not be shipped. */
export function noticesFor(paths: readonly string[]): Notice[] {
  const folders = new Map<string, string>();
  for (const path of paths) {
    const [, folder, name, file = ''] =
      /^\0?(.*node_modules\/((?:@[^/]+\/)?[^/]+))\/([^?]*)/.exec(path.replaceAll('\\', '/')) ?? [];
    if (name === 'emglken' && !PERMITTED_OF_EMGLKEN.test(file)) {
      throw new Error(`emglken’s ${file} is in the build. Only Glulxe and Hugo may be shipped.`);
    }
    if (name && folder) folders.set(name, folder);
  }
  return [...folders]
    .sort(([a], [b]) => a.replace('@', '').localeCompare(b.replace('@', ''), 'en'))
    .flatMap(([name, folder]) => [...(name === 'emglken' ? [] : [noticeOf(name, folder)]), ...(BUILT_IN[name] ?? [])]);
}

function noticeOf(name: string, folder: string): Notice {
  const { version, license: licence, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (!PERMITTED.test(licence))
    throw new Error(`${name} is in the build, but its licence (${licence}) is not permitted.`);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const text =
    files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n') ||
    LICENCE_TEXTS[licence]?.(author?.name ?? author ?? `the authors of ${name}`);
  if (!text) throw new Error(`${name} is in the build, but has no licence text to show.`);
  return { name: `${name} ${version}`, licence, text };
}
