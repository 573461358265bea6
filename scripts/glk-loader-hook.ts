import { readFileSync } from 'node:fs';
import type { LoadHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { binaryBeside, GLUE_PATH, patchGlue } from './glk-patches.ts';

export const load: LoadHook = (url, context, nextLoad) => {
  if (!GLUE_PATH.test(url)) return nextLoad(url, context);
  const path = fileURLToPath(url);
  return { format: 'module', source: patchGlue(readFileSync(path, 'utf8'), binaryBeside(path)), shortCircuit: true };
};
