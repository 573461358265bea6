import { type ReactNode, useState } from 'react';
import { useChecking } from '../../../store/studio/checking.ts';
import { useProject } from '../../../store/studio/project.ts';
import { type Edition, publish } from '../../../store/studio/publish.ts';
import { useFailingTests } from '../../../store/studio/trying/index.ts';
import { goTo } from '../../../store/studio/workspace.ts';
import { Dialog } from '../../dialogs/Dialog.tsx';
import { several } from '../../library/wording.ts';
import { useTitle } from '../use-title.ts';
import { useTask } from './use-task.ts';
import './keeping.css';

const EDITIONS: [edition: Edition, name: string, about: string][] = [
  ['page', 'One HTML file', 'Send it to anyone. It plays straight from disk, with no connection.'],
  ['site', 'A zip for itch.io', 'Upload it as an HTML game, or unpack it on any web site.'],
  ['source', 'The source', 'Your own files, tests and pictures. They open again here, and on the command line.'],
];

export default function PublishDialog({ onClose }: { onClose(): void }): ReactNode {
  const source = useProject((project) => project.source);
  const checked = useChecking((state) => state.checked);
  const failing = useFailingTests();
  const title = useTitle();
  const { run, isBusy, trouble } = useTask();
  const [made, setMade] = useState<string>();
  const isUnplayable = !!checked && checked.of === source && !checked.about;
  const errors = checked?.mistakes.filter(({ severity }) => severity === 'error') ?? [];
  const [first] = errors;
  const make = (edition: Edition): Promise<boolean> =>
    run(async () => setMade(source && (await publish(edition, source, title))));
  return (
    <Dialog title="Publish" onClose={onClose}>
      {isUnplayable && (
        <div className="publish-note" role="alert">
          <p>
            <strong>The story has {several(errors.length || 1, 'mistake')}, so it cannot be played yet.</strong>{' '}
            {first && `${first.file}, line ${first.line}: ${first.message}`}
          </p>
          {first && (
            <button
              type="button"
              className="button"
              onClick={() => {
                onClose();
                goTo(first);
              }}
            >
              Go there
            </button>
          )}
        </div>
      )}
      {!isUnplayable && failing > 0 && (
        <p className="publish-note">
          {several(failing, 'test')} {failing === 1 ? 'fails' : 'fail'}. You can publish all the same.
        </p>
      )}
      <ul className="rows editions">
        {EDITIONS.map(([edition, name, about]) => (
          <li key={edition}>
            <div>
              <b>{name}</b>
              <small>{about}</small>
            </div>
            <button
              type="button"
              className="button"
              aria-label={`Download: ${name}`}
              disabled={isUnplayable && edition !== 'source'}
              onClick={() => make(edition)}
            >
              Download
            </button>
          </li>
        ))}
      </ul>
      <p className={trouble ? 'trouble' : 'hint publish-status'} role="status">
        {trouble ?? (isBusy ? 'Making it…' : made && `“${made}” has gone to your downloads.`)}
      </p>
    </Dialog>
  );
}
