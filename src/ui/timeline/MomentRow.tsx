import { type ReactNode, useState } from 'react';
import type { TimelineMoment } from '../../engine/playthrough/protocol.ts';
import { IconButton } from '../Icon.tsx';

interface Props {
  moment: TimelineMoment;
  current: boolean;
  onJump(): void;
  onName(name: string): void;
}

export function MomentRow({ moment: { turn, label, excerpt, saves }, current, onJump, onName }: Props): ReactNode {
  const [name, setName] = useState<string>();
  return (
    <>
      <div className="moment">
        <button type="button" aria-current={current ? 'step' : undefined} onClick={onJump}>
          <span className="moment-turn">
            <span className="unseen">Turn </span>
            {turn}
          </span>{' '}
          <span className="moment-label">
            {label} {saves.length > 0 && <span className="moment-saves">{saves.join(', ')}</span>}
          </span>{' '}
          <span className="moment-excerpt">{excerpt}</span>
        </button>
        <IconButton
          icon="bookmark"
          label={`Name turn ${turn} as a save`}
          onClick={() => setName(name === undefined ? '' : undefined)}
        />
      </div>
      {name !== undefined && (
        <form
          className="field-row"
          onSubmit={(event) => {
            event.preventDefault();
            onName(name.trim() || `turn ${turn}`);
            setName(undefined);
          }}
        >
          <input
            className="field"
            aria-label="Name"
            placeholder={`turn ${turn}`}
            maxLength={100}
            // biome-ignore lint/a11y/noAutofocus: the player has just asked for this field
            autoFocus
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <button type="submit" className="button primary">
            Save
          </button>
        </form>
      )}
    </>
  );
}
