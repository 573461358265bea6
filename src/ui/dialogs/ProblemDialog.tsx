import type { ReactNode } from 'react';
import { dismissProblem } from '../../store/notices.ts';
import { usePlayer } from '../../store/player.ts';
import { onDemand } from '../on-demand.tsx';
import { Dialog } from './Dialog.tsx';

// If it cannot be loaded, the problem that is showing is still the one to tell of.
const Remedy = onDemand(() => import('./Remedy.tsx').catch(() => ({ default: () => null })));

export function ProblemDialog(): ReactNode {
  const problem = usePlayer((state) => state.problem);
  if (!problem) return null;
  const details = problem.details.length > 1 ? [...new Set(problem.details)] : [];
  return (
    <Dialog title={problem.title} onClose={dismissProblem}>
      <div role="alert">
        {!details.some((detail) => problem.message.includes(detail)) && <p>{problem.message}</p>}
        {details.length > 0 && (
          <ul className="details">
            {details.map((detail) => (
              <li key={detail}>{detail}</li>
            ))}
          </ul>
        )}
      </div>
      <div className="actions">
        {problem.source && <Remedy source={problem.source} />}
        <button type="button" className="button primary" onClick={dismissProblem}>
          OK
        </button>
      </div>
    </Dialog>
  );
}
