/** npm run bench -- [[--only] NAME] [FOLDER...] */
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BENCHES } from './benches.ts';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const named = BENCHES.some(({ name }) => name === positionals[0] && !existsSync(name));
const only = values.only ?? (named ? positionals.shift() : undefined);

for (const bench of BENCHES.filter(({ name }) => name === (only ?? name))) {
  console.log(`\n${bench.name}`);
  await bench.run(positionals);
}
