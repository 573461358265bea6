import { type ReactNode, useEffect } from 'react';
import type { Settlement } from '../../../engine/studio/keeping/protocol.ts';
import { useProject } from '../../../store/studio/project.ts';
import { settleClash } from '../../../store/studio/versions.ts';
import { Dialog } from '../../dialogs/Dialog.tsx';
import { Changes } from './Changes.tsx';
import { useTask } from './use-task.ts';
import { when } from './when.ts';

/** Shows each clash in turn, and closes when there are no more. */
export default function ClashDialog({ onClose }: { onClose(): void }): ReactNode {
  const clash = useProject(({ clashes }) => clashes?.[0]);
  const mine = useProject(({ source }) => clash && source?.files[clash.path]) ?? '';
  const { run, trouble } = useTask();
  useEffect(() => (clash ? undefined : onClose()), [clash, onClose]);
  if (!clash) return null;
  const { path, content, at } = clash;
  const choice = (how: Settlement, label: string): ReactNode => (
    <button type="button" className="button" onClick={() => run(() => settleClash(clash, how))}>
      {label}
    </button>
  );
  return (
    <Dialog title="Changed in two places" className="clash" onClose={onClose}>
      <p>
        The other “{path}” was written {when(at)}, in another tab, editor or device. Whichever you choose, both stay for
        a time in Versions.
      </p>
      <Changes
        key={clash.tag}
        before={{ [path]: mine }}
        after={{ [path]: content }}
        names={['This one', 'The other']}
      />
      {trouble && (
        <p className="trouble" role="alert">
          {trouble}
        </p>
      )}
      <div className="actions">
        {choice('mine', 'Keep this one')}
        {choice('theirs', 'Use the other')}
        {typeof mine === 'string' && typeof content === 'string' && choice('both', 'Keep the lines of both')}
      </div>
    </Dialog>
  );
}
