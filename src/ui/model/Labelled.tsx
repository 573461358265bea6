import { type ReactNode, useId } from 'react';
import './labelled.css';

export interface ControlProps {
  id: string;
  className: string;
  'aria-describedby'?: string;
}

interface Props {
  label: string;
  hint?: string;
  /** Given the attributes that tie the control to its label and hint. */
  children(control: ControlProps): ReactNode;
}

/** Keeps a phone from correcting what is not prose. */
export const VERBATIM = { spellCheck: false, autoCapitalize: 'off', autoCorrect: 'off', autoComplete: 'off' } as const;

export function Labelled({ label, hint, children }: Props): ReactNode {
  const id = useId();
  return (
    <div className="labelled">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: 'field', 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

/** What came of something that the player asked for. It is always mounted, so that a screen reader hears it change. */
export function Verdict({ verdict }: { verdict?: { ok: boolean; message: string } }): ReactNode {
  return (
    <div role="status">{verdict && <p className={`verdict ${verdict.ok ? '' : 'failed'}`}>{verdict.message}</p>}</div>
  );
}
