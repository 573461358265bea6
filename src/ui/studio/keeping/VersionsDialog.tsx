import { type ReactNode, useEffect, useState } from 'react';
import type { StoryQuestions, Version } from '../../../engine/studio/keeping/protocol.ts';
import { messageOf } from '../../../store/explained.ts';
import { useProject } from '../../../store/studio/project.ts';
import { stories } from '../../../store/studio/stories.ts';
import { bringBack, nameThisVersion } from '../../../store/studio/versions.ts';
import { Dialog } from '../../dialogs/Dialog.tsx';
import { NameForm } from '../../dialogs/NameForm.tsx';
import { IconButton } from '../../Icon.tsx';
import { Changes } from './Changes.tsx';
import { useTask } from './use-task.ts';
import { when } from './when.ts';

export default function VersionsDialog({ onClose }: { onClose(): void }): ReactNode {
  const id = useProject((project) => project.id) ?? '';
  const task = useTask();
  const [chosenId, choose] = useState<string>();
  const [versions, trouble] = useLoaded(`${id} ${task.isBusy}`, () => stories.versions(id), true);
  const chosen = versions?.find((version) => version.id === chosenId);
  return (
    <Dialog title="Versions" className="versions" onClose={onClose}>
      {(task.trouble ?? trouble) && (
        <p className="trouble" role="alert">
          {task.trouble ?? trouble}
        </p>
      )}
      <div className="versions-sides" data-chosen={!!chosen}>
        <div className="versions-list">
          <NameForm
            draft={`${id} version`}
            aria-label="A name for the story as it is now"
            placeholder="Name it as it is now"
            onSave={(name) => !!name && task.run(() => nameThisVersion(name))}
          />
          <ul aria-label="Earlier versions">
            {versions?.map(({ id: each, at, name, reason }) => (
              <li key={each}>
                <button type="button" aria-current={each === chosenId} onClick={() => choose(each)}>
                  {name ? <b>{name}</b> : <span>{reason}</span>} <small>{when(at)}</small>
                </button>
              </li>
            ))}
          </ul>
          <p className="hint">
            Versions are kept as you write, and thinned out as they age. One with a name always stays.
          </p>
        </div>
        {chosen && versions ? (
          <Compared
            key={chosen.id}
            id={id}
            version={chosen}
            versions={versions}
            run={task.run}
            onBack={() => choose(undefined)}
            onClose={onClose}
          />
        ) : (
          <p className="versions-compared hint">Choose a version to see what has changed since.</p>
        )}
      </div>
    </Dialog>
  );
}

interface ComparedProps {
  id: string;
  version: Version;
  versions: Version[];
  run: ReturnType<typeof useTask>['run'];
  onBack(): void;
  onClose(): void;
}

function Compared({ id, version, versions, run, onBack, onClose }: ComparedProps): ReactNode {
  const now = useProject(({ source }) => source);
  const [otherId, setOtherId] = useState('');
  const [isNaming, setNaming] = useState(false);
  const read = async (wanted: string): Promise<Awaited<ReturnType<StoryQuestions['version']>> | undefined> =>
    wanted ? stories.version(id, wanted) : undefined;
  const [kept, trouble] = useLoaded(version.id, () => read(version.id));
  const [other, otherTrouble] = useLoaded(otherId, () => read(otherId));
  const after = otherId ? other?.source : now;
  const called = version.name ? `“${version.name}”` : `the version of ${when(version.at)}`;
  const rename = async (name: string): Promise<boolean> => {
    const isDone = await run(() => stories.nameVersion(id, version.id, name));
    setNaming(!isDone);
    return isDone;
  };
  return (
    <section className="versions-compared" aria-label="What has changed">
      <div className="versions-heading">
        <IconButton icon="back" label="All versions" className="versions-back" onClick={onBack} />
        <p>
          <b>{version.name || version.reason}</b> <small>{when(version.at)}</small>
        </p>
        <IconButton icon="rename" label="Name this version" pressed={isNaming} onClick={() => setNaming(!isNaming)} />
        <button
          type="button"
          className="button primary"
          disabled={!kept}
          onClick={async () => (await run(() => bringBack(version.id, called))) && onClose()}
        >
          Bring back
        </button>
      </div>
      {isNaming && (
        <NameForm
          draft={`${id} ${version.id}`}
          initial={version.name}
          aria-label="Its name"
          autoFocus
          onSave={rename}
          onCancel={() => setNaming(false)}
        />
      )}
      <label className="versions-with">
        Compare with
        <select className="field" value={otherId} onChange={({ target }) => setOtherId(target.value)}>
          <option value="">The story as it is now</option>
          {versions
            .filter((each) => each !== version)
            .map((each) => (
              <option key={each.id} value={each.id}>
                {each.name || each.reason}, {when(each.at)}
              </option>
            ))}
        </select>
      </label>
      {(trouble ?? otherTrouble) && (
        <p className="trouble" role="alert">
          {trouble ?? otherTrouble}
        </p>
      )}
      {!!kept?.damaged.length && (
        <p className="trouble">
          This version’s {kept.damaged.join(', ')} cannot be read, and would be left as it is now.
        </p>
      )}
      {kept && after && (
        <Changes
          before={kept.source.files}
          after={after.files}
          names={['This version', otherId ? 'The other' : 'Now']}
        />
      )}
    </section>
  );
}

/** Loaded again whenever `key` changes. Meanwhile there is nothing, unless it `lingers`. */
function useLoaded<Value>(key: string, load: () => Promise<Value>, lingers = false): [value?: Value, trouble?: string] {
  const [loaded, setLoaded] = useState<{ key: string; value?: Value; trouble?: string }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for what is loaded
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ key, value }),
      (error: unknown) => isWanted && setLoaded({ key, trouble: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return lingers || loaded?.key === key ? [loaded?.value, loaded?.trouble] : [];
}
