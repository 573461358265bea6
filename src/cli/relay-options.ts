/** The flags of `serve` that belong to its relay. */
import { readFileSync, statSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { Problem } from '../engine/problem.ts';
import { DEFAULT_LIMITS, type Limits, MB, sizeInWords } from '../relay/limits.ts';
import { byteSize, wholeNumber } from './arguments.ts';

const TOKEN_VARIABLE = 'INGLENOOK_RELAY_TOKEN';

export interface RelayFlags extends Limits {
  data: string;
  tokenFile?: string;
  name?: string[];
  allowOrigin?: string[];
  trustProxy?: boolean;
}

export function relayOptions(): Option[] {
  const size = (flag: string, about: string, usual: number, highest: number = 2 ** 46): Option =>
    new Option(`${flag} <size>`, about).argParser(byteSize(1024, highest)).default(usual, sizeInWords(usual));
  const count = (flag: string, about: string, usual: number): Option =>
    new Option(`${flag} <n>`, about).argParser(wholeNumber(1, 1_000_000)).default(usual);
  return [
    new Option('--data <dir>', 'the folder that holds its streams').default('.data'),
    new Option('--token-file <file>', `holds a token that is needed to create a stream, as ${TOKEN_VARIABLE} may`),
    new Option('--name <name>', 'a name that this server goes by, such as a proxy’s').argParser(hostNames),
    new Option('--allow-origin <origin>', 'another site whose pages may use it').argParser(origins),
    new Option('--trust-proxy', 'take a caller’s address from X-Forwarded-For'),
    size('--max-entry', 'the largest append', DEFAULT_LIMITS.maxEntry, 64 * MB),
    size('--max-stream', 'the largest stream', DEFAULT_LIMITS.maxStream),
    size('--max-store', 'the size of all streams together', DEFAULT_LIMITS.maxStore),
    count('--max-streams', 'the number of streams', DEFAULT_LIMITS.maxStreams),
    count('--max-idle-days', 'the longest that an unused stream is kept', DEFAULT_LIMITS.maxIdleDays),
    count('--max-rate', 'requests a second from one address', DEFAULT_LIMITS.maxRate),
    count('--max-burst', 'requests in a burst from one address', DEFAULT_LIMITS.maxBurst),
    count('--max-open-each', 'requests in progress from one address', DEFAULT_LIMITS.maxOpenEach),
    count('--max-open', 'requests in progress in all', DEFAULT_LIMITS.maxOpen),
    count('--max-seconds', 'the time to send a request and take its answer', DEFAULT_LIMITS.maxSeconds),
  ].map((option) => option.helpGroup('With --relay:'));
}

/** Never a flag's own value, which anyone on the machine can see in its list of processes. */
export function readToken(file?: string): string | undefined {
  if (file !== undefined && statSync(file).isDirectory()) throw new Problem(`The token file ${file} is a folder.`);
  const token = (file === undefined ? process.env[TOKEN_VARIABLE] : readFileSync(file, 'utf8'))?.trim();
  if (token === undefined || /^[!-~]+$/.test(token)) return token;
  throw new Problem(
    `${file ?? TOKEN_VARIABLE} should hold a token: English letters, digits and signs, with no spaces.`,
  );
}

function hostNames(text: string, earlier: string[] = []): string[] {
  if (!/^[\w-]+(\.[\w-]+)*$/.test(text)) throw new InvalidArgumentError('Give a name alone, such as example.org.');
  return [...earlier, text.toLowerCase()];
}

function origins(text: string, earlier: string[] = []): string[] {
  if (!/^https?:\/\/[^*]+$/i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError('Give a site’s address, such as https://example.org.');
  return [...earlier, new URL(text).origin];
}
