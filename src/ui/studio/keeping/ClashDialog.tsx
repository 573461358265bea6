import { type ReactNode, useEffect, useState } from 'react';
import type { Clash, Content, Settlement } from '../../../engine/studio/keeping/protocol.ts';
import { useProject } from '../../../store/studio/project.ts';
import { settleClash } from '../../../store/studio/versions.ts';
import { Dialog } from '../../dialogs/Dialog.tsx';
import { Changes } from './Changes.tsx';
import { type Choice, combined } from './hunks.ts';
import { useTask } from './use-task.ts';
import { when } from './when.ts';

const CHOICES: Record<Choice, string> = { before: 'This one', after: 'The other', both: 'Both' };

/** Shows each clash in turn, and closes when there are no more. */
export default function ClashDialog({ onClose }: { onClose(): void }): ReactNode {
  const clash = useProject(({ clashes }) => clashes?.[0]);
  const mine = useProject(({ source }) => clash && source?.files[clash.path]) ?? '';
  useEffect(() => (clash ? undefined : onClose()), [clash, onClose]);
  if (!clash) return null;
  return (
    <Dialog title="Changed in two places" className="clash" onClose={onClose}>
      <Sides key={`${clash.path} ${clash.tag}`} clash={clash} mine={mine} />
    </Dialog>
  );
}

function Sides({ clash, mine }: { clash: Clash; mine: Content }): ReactNode {
  const { path, content, at } = clash;
  const { run, trouble } = useTask();
  const [chosen, setChosen] = useState<{ of: Content; choices: Record<number, Choice> }>();
  // They hold only for the text that they were made on, which another tab may change.
  const choices = chosen?.of === mine ? chosen.choices : {};
  const button = (label: string, how: () => Settlement): ReactNode => (
    <button type="button" className="button" onClick={() => run(() => settleClash(clash, how()))}>
      {label}
    </button>
  );
  const heading = (difference: number, line: number): ReactNode => (
    <div className="clash-choice" role="radiogroup" aria-label={`Keep at line ${line}`}>
      Keep
      {(Object.keys(CHOICES) as Choice[]).map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={`difference ${difference}`}
            checked={choice === (choices[difference] ?? 'both')}
            onChange={() => setChosen({ of: mine, choices: { ...choices, [difference]: choice } })}
          />
          {CHOICES[choice]}
        </label>
      ))}
    </div>
  );
  const hasChosen = Object.values(choices).some((choice) => choice !== 'both');
  return (
    <>
      <p>
        The other “{path}” was written {when(at)}, in another tab, editor or device. Whichever you choose, both stay for
        a time in Versions.
      </p>
      <Changes
        before={{ [path]: mine }}
        after={{ [path]: content }}
        names={[CHOICES.before, CHOICES.after]}
        heading={heading}
      />
      {trouble && (
        <p className="trouble" role="alert">
          {trouble}
        </p>
      )}
      <div className="actions">
        {!hasChosen && button('Keep this one', () => 'mine')}
        {!hasChosen && button('Use the other', () => 'theirs')}
        {typeof mine === 'string' &&
          typeof content === 'string' &&
          button(hasChosen ? 'Keep what I chose' : 'Keep the lines of both', () => ({
            text: combined(mine, content, choices),
          }))}
      </div>
    </>
  );
}
