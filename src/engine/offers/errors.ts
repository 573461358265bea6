import { messageOf } from '../problem.ts';

export type OfferErrorCode = 'invalid-task' | 'missing-target' | 'bad-colours' | 'unexpected';

export interface OfferError {
  action: string;
  code: OfferErrorCode;
  message: string;
}

const OPENINGS: Record<OfferErrorCode, string> = {
  'invalid-task': 'is not a sound action',
  'missing-target': 'lacks a target',
  'bad-colours': 'has its colours ignored',
  unexpected: 'could not be formatted',
};

export function offerError(action: string, code: OfferErrorCode, cause: unknown): OfferError {
  return { action, code, message: `${action} ${OPENINGS[code]}: ${messageOf(cause)}` };
}
