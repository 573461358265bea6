/** Runs the Library and one hook's script in a fresh QuickJS, which has no way out but the JSON that it returns. */
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  Scope,
} from 'quickjs-emscripten-core';
import { withinTime } from '../../../time-limit.ts';
import { AFTER_LIBRARY, ANSWERED, COMMAND_LIBRARY } from './command-library.ts';
import { GLOBALS } from './globals.ts';

export const MEGABYTES = 64;
const PAGES_PER_MEGABYTE = 16;
/** What the build of QuickJS starts with. */
const INITIAL_MEGABYTES = 16;
/** Small enough that QuickJS notices runaway recursion before the host's own stack runs out. */
const STACK_BYTES = 200 * 1024;
/** QuickJS gets this long to stop by itself, since only then can it say on which line. */
const GRACE_MS = 1000;
const FILE_NAME = 'scenario.js';
const FRAME = /scenario\.js:(\d+)/;
/** In QuickJS's words, or in the host's if one of QuickJS's own parsers went too deep. */
const STACK_OVERFLOW = /^(stack overflow|Maximum call stack size exceeded|too much recursion)/;

export interface Job {
  library: string;
  script: string;
  /** The arguments of `GLOBALS`. */
  json: [given: string, state: string, cards: string];
  milliseconds: number;
}

export interface Failure {
  cause: 'time' | 'memory' | 'stack' | 'error';
  message: string;
  inLibrary: boolean;
  line?: number;
}

/** What a script threw, as far as it can be told. */
type Thrown = Partial<Record<'name' | 'message' | 'stack', unknown>>;

let loading: Promise<QuickJSWASMModule> | undefined;

/** Gives the JSON that `GLOBALS` collects. */
export async function runInSandbox(job: Job): Promise<string | Failure> {
  loading ??= load();
  const quickJs = await loading.catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  const deadline = performance.now() + job.milliseconds;
  const late = (): boolean => performance.now() > deadline;
  const runtime = quickJs.newRuntime({ interruptHandler: late, maxStackSizeBytes: STACK_BYTES });
  const context = runtime.newContext();
  const scope = new Scope();
  try {
    // QuickJS looks at the time only every so many steps, and a step such as searching a huge string can be slow.
    const collected = withinTime(job.milliseconds + GRACE_MS, () => run(context, scope, job));
    scope.dispose();
    context.dispose();
    runtime.dispose();
    return collected;
  } catch (error) {
    // A QuickJS that ran out of memory or stack cannot be trusted even to clean up, so the next job gets another.
    loading = undefined;
    return failureOf(error, job, late());
  }
}

/** QuickJS's own memory limit does not count every allocation, but WebAssembly's does. */
function load(): Promise<QuickJSWASMModule> {
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: MEGABYTES * PAGES_PER_MEGABYTE,
  });
  return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
}

/** Throws what the script threw, copied out of the sandbox. */
function run(context: QuickJSContext, scope: Scope, { library, script, json }: Job): string {
  const settle = (result: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle => {
    if (result.error) throw context.dump(scope.manage(result.error));
    return scope.manage(result.value);
  };
  const evaluate = (source: string, name: string = FILE_NAME, compileOnly: boolean = false): QuickJSHandle =>
    settle(context.evalCode(source, name, { type: 'global', compileOnly }));
  const call = (callee: QuickJSHandle, ...given: QuickJSHandle[]): QuickJSHandle =>
    settle(context.callFunction(callee, context.undefined, ...given));

  const strings = json.map((text) => scope.manage(context.newString(text)));
  const collect = call(evaluate(GLOBALS, 'globals'), ...strings, evaluate(COMMAND_LIBRARY, 'commands'));
  const source = `${library}\n;${AFTER_LIBRARY}();\n${script}`;
  let returned = context.undefined;
  try {
    returned = withReturnAllowed(source, evaluate);
  } catch (thrown) {
    // A brace left open in the Library is noticed only at the end of the script that follows it.
    if (isSyntaxError(thrown)) withReturnAllowed(library, (alone) => evaluate(alone, FILE_NAME, true));
    if (thrown !== ANSWERED) throw thrown;
  }
  return context.getString(call(collect, returned));
}

/** Most scripts end in an expression, but some in a `return`, which only a function may have. */
function withReturnAllowed(source: string, evaluate: (source: string) => QuickJSHandle): QuickJSHandle {
  try {
    return evaluate(source);
  } catch (thrown) {
    if (!isSyntaxError(thrown) || !describe(thrown.message).startsWith('return not in a function')) throw thrown;
    return evaluate(`(function () {${source}\n})()`);
  }
}

function isSyntaxError(thrown: unknown): thrown is Thrown {
  return (thrown as Thrown | null)?.name === 'SyntaxError';
}

function failureOf(thrown: unknown, { library }: Job, late: boolean): Failure {
  const { name, message, stack }: Thrown = Object(thrown);
  const line = Number(FRAME.exec(describe(stack))?.[1]) || undefined;
  const libraryLines = library.split('\n').length;
  const inLibrary = line !== undefined && line <= libraryLines;
  // With no memory left for an error, QuickJS throws null.
  const starved =
    thrown === null || thrown === '' || /out of memory|string too long|memory access/.test(describe(message));
  const overflowed = STACK_OVERFLOW.test(describe(message));
  return {
    cause: starved ? 'memory' : overflowed ? 'stack' : late ? 'time' : 'error',
    message: message === undefined ? describe(thrown) : `${describe(name ?? 'Error')}: ${describe(message)}`,
    inLibrary,
    line: line && (inLibrary ? line : Math.max(1, line - libraryLines - 1)),
  };
}

function describe(thrown: unknown): string {
  return typeof thrown === 'object' ? JSON.stringify(thrown) : String(thrown);
}
