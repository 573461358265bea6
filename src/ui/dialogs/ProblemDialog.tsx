import type { ReactNode } from 'react';
import { pickedFiles } from '../../store/brought-files.ts';
import { receiveFiles } from '../../store/files.ts';
import { dismissProblem } from '../../store/notices.ts';
import { usePlayer } from '../../store/player.ts';
import { FileButton } from '../FileButton.tsx';
import { Dialog } from './Dialog.tsx';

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
        {problem.source?.type === 'address' && (
          <FileButton onFiles={(files) => receiveFiles(pickedFiles(files))}>Choose a file</FileButton>
        )}
        <button type="button" className="button primary" onClick={dismissProblem}>
          OK
        </button>
      </div>
    </Dialog>
  );
}
