/** A request that will not be done. The message is the body of the answer. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export function noSuchStream(): Refusal {
  return new Refusal(404, 'There is no such stream.');
}

const DISK_FULL = ['ENOSPC', 'EDQUOT', 'EFBIG'];
const SHORT_OF_HANDLES = ['EMFILE', 'ENFILE'];

/** A caller is told no path, and no error's own text. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const code = (error as NodeJS.ErrnoException | undefined)?.code ?? '';
  if (DISK_FULL.includes(code)) return new Refusal(507, 'The relay’s disk is full.');
  if (SHORT_OF_HANDLES.includes(code)) return new Refusal(503, 'The relay has too many files open.');
  return new Refusal(500, 'The relay met a fault of its own.');
}
