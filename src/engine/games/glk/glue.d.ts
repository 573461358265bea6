/** emglken's JavaScript glue, as scripts/glk-patches.ts leaves it. */
declare module 'emglken/build/*' {
  export interface GlueOptions {
    /** Stand in for the WebAssembly's imports of the same names. */
    imports: Record<string, (...args: never[]) => unknown>;
    /** Hears each line of standard output and standard error. */
    complain(line: string): void;
    mostMemory: number;
  }

  export interface Instance {
    memory: WebAssembly.Memory;
    /** Suspends and resumes the interpreter's call stack, which it keeps in memory at `currData`. */
    Asyncify: { currData: number; handleSleep(start: (wake: (result: number) => void) => void): number };
    /** Lowers the stack pointer, and gives its new value. */
    stackAlloc(size: number): number;
    growMemory(size: number): void;
    /** Copies bytes to the heap, and writes their address and length at `result`. */
    writeBuffer(result: number, bytes: Uint8Array): void;
    callMain(args: string[]): void;
  }

  export const build: string;
  export default function instantiate(options: GlueOptions): Promise<Instance>;
}
