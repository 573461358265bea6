import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { PlaytestProgress } from '../../../engine/playtest/protocol.ts';
import { useProject } from '../../../store/studio/project.ts';
import { currentOf } from '../../../store/studio/trying/branches.ts';
import { usePlay } from '../../../store/studio/trying/play.ts';
import { startPlaytest, stopPlaytest, usePlaytest } from '../../../store/studio/trying/playtest.ts';
import { useSound } from '../../../store/studio/trying/sound-source.ts';
import { scriptsIn, useTests } from '../../../store/studio/trying/tests.ts';
import { walkthroughsOf } from '../../../store/studio/trying/walkthroughs.ts';
import { Choice } from '../../dialogs/Choice.tsx';
import { Behind } from '../play/Behind.tsx';
import { counted } from '../play/counted.ts';
import { isCertain, Report } from './Report.tsx';
import '../play/sheet.css';
import './playtest.css';

const LENGTHS = { 10: '10 seconds', 60: 'A minute', 300: '5 minutes' } as Record<string, string>;

export default function PlaytestPane(): ReactNode {
  const { running, latest, proven, trouble } = usePlaytest();
  const paths = useProject(useShallow(({ source }) => scriptsIn(source).map(([path]) => path)));
  const verdicts = useTests((state) => state.verdicts);
  const seed = usePlay(({ branches }) => currentOf(branches).seed);
  const steps = usePlay((state) => state.steps);
  const isPlayable = useSound(({ source }) => source !== undefined);
  const [chosen, choose] = useState('');
  const [seconds, setSeconds] = useState('60');
  const all = walkthroughsOf({ seed, steps, proven, paths, verdicts });
  const walkthrough = all.find(({ name }) => name === chosen) ?? all.find(({ ends }) => ends) ?? all[0];
  return (
    <div className="trying-sheet trying-playtest">
      <Behind trouble={trouble} />
      <p className="hint">
        The playtester strays from a play that wins your story. It looks for dead ends, rules that fail, words that the
        story uses but does not know, and what no player can reach.
      </p>
      <label>
        Walkthrough
        <select className="field" value={walkthrough.name} onChange={({ target }) => choose(target.value)}>
          {all.map(({ name, branch }) => (
            <option key={name} value={name}>
              {name} ({counted(branch.moves.length, 'move')})
            </option>
          ))}
        </select>
      </label>
      {isPlayable && !walkthrough.ends && (
        <p className="trying-warning">
          This does not reach an ending. Play until you win, and then run the playtester.
        </p>
      )}
      {walkthrough.branch.moves.some(({ line }) => line.trimStart().startsWith('/')) && (
        <p className="hint">The playtester passes over commands for authors, so this must win without them.</p>
      )}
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
          : latest?.report &&
            `The playtester has ${counted(latest.findings.filter((each) => isCertain(each, latest)).length, 'finding')}.`}
      </div>
      {latest && <Report latest={latest} />}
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
