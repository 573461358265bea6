import { type ReactNode, useState } from 'react';
import type { Finding, FindingType, PlaytestReport } from '../../../engine/playtest/protocol.ts';
import { useProject } from '../../../store/studio/project.ts';
import { openAsPlay } from '../../../store/studio/trying/play.ts';
import type { Findings } from '../../../store/studio/trying/playtest.ts';
import { playAlike } from '../../../store/studio/trying/sound-source.ts';
import { counted } from '../play/counted.ts';
import { LineButton } from '../play/LineButton.tsx';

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

/** What a run that was cut short did not reach, it may only have had no time for. */
export function isCertain({ type }: Finding, { report }: Findings): boolean {
  return type !== 'unreached' || report?.stopped === 'finished';
}

export function Report({ latest }: { latest: Findings }): ReactNode {
  const { findings, report, of } = latest;
  const isOld = useProject(({ source }) => !!source && !playAlike(source, of));
  const certain = findings.filter((finding) => isCertain(finding, latest));
  const doubtful = findings.filter((finding) => !isCertain(finding, latest));
  return (
    <>
      {isOld && (
        <p className="trying-warning">This run began before your last edit, so some of what it finds may be mended.</p>
      )}
      {report && <Summary report={report} isClean={certain.length === 0} />}
      {(Object.keys(TITLES) as FindingType[]).map((type) => (
        <Group
          key={type}
          title={TITLES[type]}
          findings={certain.filter((each) => each.type === type)}
          latest={latest}
          firstShown={FIRST_SHOWN}
        />
      ))}
      <Group title="Not reached in the time" findings={doubtful} latest={latest} firstShown={0} />
    </>
  );
}

function Summary({ report, isClean }: { report: PlaytestReport; isClean: boolean }): ReactNode {
  const { stopped, moves, coverage, untried } = report;
  return (
    <>
      <p>
        {STOPS[stopped]} after {counted(moves, 'move')}, having reached {coverage.percent}% of the story.
        {isClean && ` It found nothing wrong${stopped === 'finished' ? '' : ' so far'}.`}
      </p>
      {untried.length > 0 && <p className="hint">{untried.join(' ')}</p>}
    </>
  );
}

interface GroupProps {
  title: string;
  findings: Finding[];
  latest: Findings;
  firstShown: number;
}

function Group({ title, findings, latest: { of, seed }, firstShown }: GroupProps): ReactNode {
  const [most, setMost] = useState(firstShown);
  if (findings.length === 0) return null;
  return (
    <>
      <h2>
        {title} ({findings.length})
      </h2>
      <ul className="trying-findings">
        {findings.slice(0, most).map(({ message, commands, file = of.main, line, column = 1 }, index) => (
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
                  onClick={() => openAsPlay({ seed, moves: commands.map((line) => ({ line })) })}
                >
                  Open as play
                </button>
              )}
              {line !== undefined && <LineButton spot={{ file, line, column }} of={of} />}
            </div>
          </li>
        ))}
      </ul>
      {findings.length > most && (
        <button type="button" className="button plain" onClick={() => setMost(most * 10 || FIRST_SHOWN)}>
          {most === 0 ? 'Show them' : 'Show more'}
        </button>
      )}
    </>
  );
}
