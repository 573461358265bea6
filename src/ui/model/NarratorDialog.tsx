import { type ReactNode, useState } from 'react';
import type { ModelSettings } from '../../engine/protocol.ts';
import { notify } from '../../store/notices.ts';
import { changeSettings, useSettings } from '../../store/settings.ts';
import { Choice } from '../dialogs/Choice.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { BrowserForm } from './BrowserForm.tsx';
import { ServerForm } from './ServerForm.tsx';
import './narrator.css';

const PLACES = { server: 'On a server', browser: 'In this browser' };

export default function NarratorDialog({ onClose }: { onClose(): void }): ReactNode {
  const saved = useSettings(({ model }) => model);
  const [place, setPlace] = useState(saved?.type ?? 'server');
  const use = (model: ModelSettings | undefined): void => {
    changeSettings({ model });
    notify(model ? `Your narrator is ${model.model}.` : 'The narrator is disconnected, and any key forgotten.');
    onClose();
  };
  return (
    <Dialog title="Narrator" className="narrator" onClose={onClose}>
      {saved ? (
        <ul className="rows">
          <li>
            <span>
              Now narrating: <strong>{saved.model}</strong>
            </span>
            <button type="button" className="button" onClick={() => use(undefined)}>
              Disconnect
            </button>
          </li>
        </ul>
      ) : (
        <p className="hint">
          Your own language model narrates freeform stories, and lets /try understand plain English.
        </p>
      )}
      <Choice label="Where it runs" options={PLACES} value={place} onChange={(next) => setPlace(next)} />
      {place === 'server' ? (
        <ServerForm saved={saved?.type === 'server' ? saved : undefined} onUse={use} />
      ) : (
        <BrowserForm saved={saved?.type === 'browser' ? saved : undefined} onUse={use} />
      )}
    </Dialog>
  );
}
