import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { PlaytestProgress } from '../../../engine/playtest/protocol.ts';
import { useProject } from '../../../store/studio/project.ts';
import { inPlay } from '../../../store/studio/trying/branches.ts';
import { usePlay } from '../../../store/studio/trying/play.ts';
import { startPlaytest, stopPlaytest, usePlaytest } from '../../../store/studio/trying/playtest.ts';
import { useSound } from '../../../store/studio/trying/sound-source.ts';
import { nameOfTest, scriptsIn, useTests } from '../../../store/studio/trying/tests.ts';
import { Choice } from '../../dialogs/Choice.tsx';
import { Behind } from '../play/Behind.tsx';
import { counted } from '../play/counted.ts';
import { Report } from './Report.tsx';
import '../play/sheet.css';
import './playtest.css';

const LENGTHS = { 10: '10 seconds', 60: 'A minute', 300: '5 minutes' } as Record<string, string>;

export default function PlaytestPane(): ReactNode {
  const { running, report, trouble } = usePlaytest();
  const paths = useProject(useShallow(({ source }) => scriptsIn(source).map(([path]) => path)));
  const verdicts = useTests((state) => state.verdicts);
  const play = inPlay(usePlay((state) => state.branches));
  const isPlayable = useSound(({ source }) => source !== undefined);
  const [chosen, choose] = useState('');
  const [seconds, setSeconds] = useState('60');
  const tests = paths.filter((path) => verdicts[path]?.branch.moves.length);
  const path = tests.includes(chosen) ? chosen : '';
  const walkthrough = verdicts[path]?.branch ?? play;
  return (
    <div className="trying-sheet trying-playtest">
      <Behind trouble={trouble} />
      <p className="hint">
        The playtester strays from a play that wins your story. It looks for dead ends, rules that fail, words that the
        story uses but does not know, and what no player can reach.
      </p>
      <label>
        Walkthrough
        <select className="field" value={path} onChange={({ target }) => choose(target.value)}>
          <option value="">The current play ({counted(play.moves.length, 'move')})</option>
          {tests.map((test) => (
            <option key={test} value={test}>
              The test “{nameOfTest(test)}” ({counted(verdicts[test]?.branch.moves.length ?? 0, 'move')})
            </option>
          ))}
        </select>
      </label>
      <Choice label="For at most" options={LENGTHS} value={seconds} onChange={setSeconds} />
      <div className="trying-buttons">
        <button
          type="button"
          className={running ? 'button' : 'button primary'}
          disabled={!isPlayable}
          onClick={() => (running ? stopPlaytest() : startPlaytest(walkthrough, Number(seconds)))}
        >
          {running ? 'Stop' : 'Run the playtester'}
        </button>
        {running && <Progress {...running} />}
      </div>
      <div role="status" className="unseen">
        {running
          ? 'The playtester is running.'
          : report && `The playtester has ${counted(report.findings.length, 'finding')}.`}
      </div>
      {report && !running && <Report report={report} />}
    </div>
  );
}

function Progress({ seconds, progress }: { seconds: number; progress?: PlaytestProgress }): ReactNode {
  return (
    <div className="trying-progress">
      <progress aria-label="Time spent" max={seconds} value={progress?.seconds} />
      <small>
        {progress ? `${counted(progress.moves, 'move')}, ${progress.coverage.percent}% reached` : 'Starting…'}
      </small>
    </div>
  );
}
