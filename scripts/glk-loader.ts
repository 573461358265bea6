/** Patches emglken's glue where no bundler runs: `tsx --import ./scripts/glk-loader.ts FILE`. */
import { register } from 'node:module';

register('./glk-loader-hook.ts', import.meta.url);
