import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useProject } from '../../../store/studio/project.ts';
import { openAsPlay } from '../../../store/studio/trying/play.ts';
import { useSound } from '../../../store/studio/trying/sound-source.ts';
import { accept, fails, isCurrent, nameOfTest, scriptsIn, useTests } from '../../../store/studio/trying/tests.ts';
import { goTo } from '../../../store/studio/workspace.ts';
import { Behind } from '../play/Behind.tsx';
import { counted } from '../play/counted.ts';
import { Difference } from '../play/Difference.tsx';
import { MakeTest } from './MakeTest.tsx';
import '../play/sheet.css';
import './tests.css';

export default function TestsPane(): ReactNode {
  const scripts = Object.entries(useProject(useShallow(({ source }) => Object.fromEntries(scriptsIn(source)))));
  const { verdicts, trouble } = useTests();
  const failing = scripts.filter(([path]) => fails(verdicts[path])).length;
  const isWhole = scripts.every(([path]) => verdicts[path]);
  const passing = scripts.length === 1 ? 'The test passes.' : `All ${scripts.length} tests pass.`;
  const summary = failing > 0 ? `${counted(failing, 'test fails', 'tests fail')}, of ${scripts.length}.` : passing;
  return (
    <div className="trying-sheet">
      <Behind trouble={trouble} />
      <div className="trying-buttons trying-summary">
        <p role="status">{scripts.length === 0 ? 'No tests yet.' : isWhole ? summary : 'Testing…'}</p>
        <MakeTest className={scripts.length === 0 ? 'primary' : ''}>Make a test of the play</MakeTest>
      </div>
      {scripts.length === 0 && (
        <p className="hint">
          A test keeps the moves that you have played and the story’s replies. It runs again after each edit, and tells
          you if any of their words have changed or gone.
        </p>
      )}
      <ul className="trying-tests">
        {scripts.map(([path, script]) => (
          <Test key={path} path={path} script={script} />
        ))}
      </ul>
    </div>
  );
}

function Test({ path, script }: { path: string; script: string }): ReactNode {
  const verdict = useTests(({ verdicts }) => verdicts[path]);
  const isFresh = useSound(({ source }) => isCurrent(verdict, script, source));
  const [failure, ...later] = verdict?.failures ?? [];
  const name = nameOfTest(path);
  const outcome = !verdict ? 'waiting' : fails(verdict) ? 'fails' : 'passes';
  return (
    <li data-outcome={outcome} aria-busy={!isFresh}>
      <div className="trying-buttons">
        <h2>
          {name}{' '}
          <small>
            {outcome === 'passes' ? `passes, ${counted(verdict?.branch.moves.length ?? 0, 'move')}` : outcome}
          </small>
        </h2>
        <button
          type="button"
          className="button plain"
          aria-label={`Edit ${name}`}
          onClick={() => goTo({ file: path, line: failure?.line ?? 1, column: 1 })}
        >
          Edit
        </button>
        {verdict && !fails(verdict) && (
          <button
            type="button"
            className="button plain"
            aria-label={`Play ${name}`}
            onClick={() => openAsPlay(verdict.branch)}
          >
            Play
          </button>
        )}
      </div>
      {verdict?.problem && <p className="trying-warning">{verdict.problem}</p>}
      {verdict && failure && (
        <>
          <p className="trying-failure">
            {failure.command === undefined ? (
              'At the opening'
            ) : (
              <>
                At move {failure.step}, <i className="trying-commands">{failure.command}</i>
              </>
            )}
            . {failure.why}.
          </p>
          {failure.expected === failure.replied ? (
            <p className="trying-difference">{failure.said}</p>
          ) : (
            <Difference before={failure.expected} after={failure.replied} />
          )}
          <div className="trying-buttons">
            <button type="button" className="button" onClick={() => openAsPlay(verdict.branch, failure.step)}>
              Open as play
            </button>
            <button
              type="button"
              className="button"
              aria-disabled={!isFresh}
              onClick={() => accept(path, failure.step)}
            >
              Accept
            </button>
            {later.length > 0 && (
              <button type="button" className="button" aria-disabled={!isFresh} onClick={() => accept(path)}>
                Accept this and {counted(later.length, 'later change')}
              </button>
            )}
          </div>
        </>
      )}
    </li>
  );
}
