/**
 * Patches the JavaScript glue of emglken's interpreters, so that the engine can capture their state and decide what
 * they learn of the world. src/engine/games/glk/glue.d.ts describes the result.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** The glue of the two interpreters that Inglenook ships. */
export const GLUE_PATH = /[/\\]emglken[/\\]build[/\\](glulxe|hugo)\.js$/;

interface Patch {
  purpose: string;
  find: string | RegExp;
  put: string;
}

/** What the engine stands in for. Were one renamed, a story would meet the real clock or chance and never replay. */
const NEEDED_IMPORTS = `clock_time_get emscripten_date_now random_get exit emglken_get_dirs
  emglken_get_glkote_event emglken_send_glkote_update emglken_file_exists emglken_file_read emglken_file_write_buffer
  emglken_file_flush emglken_file_flush_sync`.split(/\s+/);

const PATCHES: readonly Patch[] = [
  {
    purpose: 'let the engine stand in for any function that the WebAssembly imports',
    find: /\/\*\* @export \*\/ (\w+): (_+)(\w+)/g,
    put: '$1: Module.imports.$3 ?? $2$3',
  },
  {
    purpose: 'reach the memory, the stack pointer and the suspended call',
    find: 'wasmExports = await (createWasm());',
    put: '$&\nObject.assign(Module, { memory: wasmMemory, Asyncify, stackAlloc, growMemory, writeBuffer, callMain });',
  },
  {
    purpose: 'leave the runtime as it is when a story stops, so that the cause reaches the engine',
    find: 'var keepRuntimeAlive = () => runtimeKeepaliveCounter > 0;',
    put: 'var keepRuntimeAlive = () => true;',
  },
  {
    purpose: 'bound the memory that a story may take',
    find: /^2147483648;$/m,
    put: 'Module.mostMemory;',
  },
  { purpose: 'keep this machine’s paths out of saved states', find: /thisProgram = process.argv.*/, put: '' },
  { purpose: 'leave the exit code of the process alone', find: 'process.exitCode = status;', put: '' },
  {
    purpose: 'keep the interpreter’s complaints out of the console',
    find: /var (out|err) = console\.\w+\.bind\(console\);/g,
    put: 'var $1 = Module.complain;',
  },
  {
    purpose: 'find the WebAssembly by a URL that a bundler can follow',
    find: 'Module["locateFile"] = function(filename) {',
    put: 'void function(filename) {',
  },
  {
    purpose: 'keep a Node module out of the page’s bundle',
    find: 'await import("node:module")',
    put: 'globalThis.process.getBuiltinModule("node:module")',
  },
];

export function binaryBeside(gluePath: string): Buffer {
  return readFileSync(gluePath.replace(/\.js$/, '.wasm'));
}

/** Throws if a patch no longer fits. The result also exports `build`, which names the WebAssembly by its content. */
export function patchGlue(glue: string, binary: Uint8Array): string {
  const patched = PATCHES.reduce((source, { purpose, find, put }) => {
    const changed = source.replace(find, put);
    if (changed === source) throw new Error(`emglken’s glue has changed: the patch to ${purpose} no longer fits.`);
    return changed;
  }, glue);
  const lost = NEEDED_IMPORTS.find((name) => !patched.includes(`Module.imports.${name} `));
  if (lost) throw new Error(`emglken’s glue has changed: it no longer imports ${lost}.`);
  const build = createHash('sha256').update(binary).digest('hex').slice(0, 16);
  return `${patched}\nexport const build = "${build}";\n`;
}
