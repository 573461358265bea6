import { type ReactNode, useEffect, useState } from 'react';
import type { Adding } from '../../engine/library/protocol.ts';
import { ask, isAdding } from '../../store/engine-link.ts';
import './adding.css';

/** Long enough that a single game is added without it. */
const EVERY_MS = 250;

/** How far the adding of a folder has got. The library can be used meanwhile. */
export function AddingProgress(): ReactNode {
  const [progress, setProgress] = useState<Adding>();
  const [isStopping, setStopping] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const look = async (): Promise<void> => {
      // If the engine has failed, the adding says so.
      setProgress(isAdding() ? await ask('adding', false).catch(() => undefined) : undefined);
      timer &&= setTimeout(look, EVERY_MS);
    };
    timer = setTimeout(look, EVERY_MS);
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, []);
  if (!progress) return null;
  const { name, done, total } = progress;
  const stop = (): void => {
    setStopping(true);
    ask('adding', true).catch(() => {});
  };
  return (
    <section className="adding" aria-label="Adding">
      <div>
        <p>
          {isStopping
            ? 'Stopping…'
            : total === undefined
              ? 'Looking through the files'
              : `Adding ${done + 1} of ${total}`}{' '}
          <small>{name}</small>
        </p>
        <progress aria-label="Entries added" max={total} value={total === undefined ? undefined : done} />
      </div>
      <button type="button" className="button" onClick={stop}>
        Stop adding
      </button>
    </section>
  );
}
