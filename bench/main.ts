/** npm run bench -- [--only NAME] [FOLDER...] */
import { parseArgs } from 'node:util';
import { BENCHES } from './benches.ts';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });

for (const bench of BENCHES.filter(({ name }) => name === (values.only ?? name))) {
  console.log(`\n${bench.name}`);
  await bench.run(positionals);
}
