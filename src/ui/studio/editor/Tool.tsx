import type { ComponentProps, ReactNode } from 'react';
import { keepFocus } from '../../Icon.tsx';

/** Apart from the app's own icons, which every player downloads. */
const PATHS = {
  files: 'M3 6h6l2 2.5h10V19H3z',
  outline: 'M4 6h16M9 12h11M9 18h11M5 12h.01M5 18h.01',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M20 20l-4.8-4.8',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 8v5.5M12 7.7v.01',
  undo: 'M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h4',
  indent: 'M4 12h12m-4-5 5 5-5 5m8-11v12',
  outdent: 'M20 12H8m4-5-5 5 5 5M4 6v12',
  suggest: 'M9.5 18h5M10.5 21h3M9.5 15c0-2.5-3-3-3-6.5a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 6.5z',
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
};

interface Props extends Omit<ComponentProps<'button'>, 'type'> {
  icon?: keyof typeof PATHS;
  label: string;
  /** The keys that do the same. */
  keys?: string;
}

/** A tap on it leaves the focus, and so a phone's keyboard, where it is. */
export function Tool({ icon, label, keys, className = '', children, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`icon-button ${className}`}
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      onMouseDown={keepFocus}
      {...rest}
    >
      {icon && (
        <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={PATHS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}

export function withModifier(key: string): string {
  return /Mac|iPad|iPhone/.test(navigator.userAgent) ? `⌘${key}` : `Ctrl+${key}`;
}
