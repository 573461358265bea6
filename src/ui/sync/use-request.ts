import { useState } from 'react';
import { messageOf } from '../../store/explained.ts';

export interface Request {
  isBusy: boolean;
  /** Why the last one failed. */
  verdict?: { ok: false; message: string };
  /** Tells whether it worked. */
  make(request: () => Promise<void>): Promise<boolean>;
}

export function useRequest(): Request {
  const [state, setState] = useState<Omit<Request, 'make'>>({ isBusy: false });
  const make = async (request: () => Promise<void>): Promise<boolean> => {
    setState({ isBusy: true });
    const verdict = await request().then(
      () => undefined,
      (error: unknown) => ({ ok: false as const, message: messageOf(error) }),
    );
    setState({ isBusy: false, verdict });
    return !verdict;
  };
  return { ...state, make };
}
