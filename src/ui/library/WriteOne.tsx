import { type ReactNode, useEffect, useState } from 'react';
import type { Startable } from '../../engine/studio/keeping/protocol.ts';
import { pickedFiles } from '../../store/brought-files.ts';
import { messageOf } from '../../store/explained.ts';
import { beginStory, takeFiles } from '../../store/studio/entry.ts';
import { canUseFolders, openFolder } from '../../store/studio/folder/index.ts';
import { stories } from '../../store/studio/stories.ts';
import { chooseFiles } from '../choose-files.ts';
import { FileButton } from '../FileButton.tsx';

/** The ways into the studio. */
export function WriteOne(): ReactNode {
  const [startable, setStartable] = useState<Startable>();
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => void stories.startable().then(setStartable, (error) => setTrouble(messageOf(error))), []);
  return (
    <section className="write-one" aria-labelledby="write-one">
      <h3 id="write-one">Or write one yourself</h3>
      {trouble && <p role="alert">{trouble}</p>}
      <div className="beginnings">
        {startable?.kinds.map(({ id, name, pitch }) => (
          <button key={id} type="button" className="button" onClick={() => beginStory({ type: 'template', kind: id })}>
            <b>{name}</b> <span className="hint">{pitch}</span>
          </button>
        ))}
        {startable?.bundled.map(({ id, title }) => (
          <button key={id} type="button" className="button" onClick={() => beginStory({ type: 'bundled', id })}>
            <b>A copy of {title}</b> <span className="hint">A finished story to take apart.</span>
          </button>
        ))}
      </div>
      <div className="field-row">
        <FileButton className="button plain" multiple onFiles={(files) => takeFiles(pickedFiles(files))}>
          Edit a file or zip
        </FileButton>
        <button
          type="button"
          className="button plain"
          onClick={canUseFolders() ? openFolder : () => chooseFiles('folder', takeFiles)}
        >
          Edit a folder
        </button>
      </div>
    </section>
  );
}
