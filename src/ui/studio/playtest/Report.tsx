import { type ReactNode, useState } from 'react';
import type { Finding, FindingType, PlaytestReport } from '../../../engine/playtest/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import { useProject } from '../../../store/studio/project.ts';
import { openAsPlay } from '../../../store/studio/trying/play.ts';
import { playAlike } from '../../../store/studio/trying/sound-source.ts';
import { counted } from '../play/counted.ts';
import { LineButton } from '../play/LineButton.tsx';

type Dated = PlaytestReport & { of: Source };

const FIRST_SHOWN = 10;
const LAST_COMMANDS = 5;

const TITLES: Record<FindingType, string> = {
  stuck: 'Dead ends',
  error: 'Errors',
  'unknown-noun': 'Words that the story does not know',
  unreached: 'Never reached',
};

const STOPS: Record<PlaytestReport['stopped'], string> = {
  finished: 'Finished',
  'out-of-time': 'Ran out of time',
  'out-of-moves': 'Ran out of moves',
  cancelled: 'Stopped',
};

export function Report({ report }: { report: Dated }): ReactNode {
  const { findings, stopped, moves, coverage, untried, of } = report;
  const isOld = useProject(({ source }) => !!source && !playAlike(source, of));
  return (
    <>
      {isOld && <p className="trying-warning">These findings are from before your last edit, so some may be mended.</p>}
      <p>
        {STOPS[stopped]} after {counted(moves, 'move')}, having reached {coverage.percent}% of the story.
        {findings.length === 0 && ' It found nothing wrong.'}
      </p>
      {untried.length > 0 && <p className="hint">{untried.join(' ')}</p>}
      {(Object.keys(TITLES) as FindingType[]).map((type) => (
        <Group
          key={type}
          title={TITLES[type]}
          findings={findings.filter((each) => each.type === type)}
          report={report}
        />
      ))}
    </>
  );
}

function Group({ title, findings, report }: { title: string; findings: Finding[]; report: Dated }): ReactNode {
  const [most, setMost] = useState(FIRST_SHOWN);
  if (findings.length === 0) return null;
  return (
    <>
      <h2>
        {title} ({findings.length})
      </h2>
      <ul className="trying-findings">
        {findings.slice(0, most).map(({ message, commands, file = report.of.main, line, column = 1 }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: findings have no identity but their place
          <li key={index}>
            <p>
              {message}{' '}
              {commands.length > 0 && (
                <i className="trying-commands">
                  {[...(commands.length > LAST_COMMANDS ? ['…'] : []), ...commands.slice(-LAST_COMMANDS)].join(' › ')}
                </i>
              )}
            </p>
            <div className="trying-buttons">
              {commands.length > 0 && (
                <button
                  type="button"
                  className="button"
                  onClick={() => openAsPlay({ seed: report.seed, moves: commands.map((line) => ({ line })) })}
                >
                  Open as play
                </button>
              )}
              {line !== undefined && <LineButton spot={{ file, line, column }} of={report.of} />}
            </div>
          </li>
        ))}
      </ul>
      {findings.length > most && (
        <button type="button" className="button plain" onClick={() => setMost(most * 10)}>
          Show more
        </button>
      )}
    </>
  );
}
