import type { ComponentProps, ReactNode } from 'react';
import { keepFocus } from '../Icon.tsx';

/** A button in the tray above the prompt. */
export function Chip({ className = '', ...props }: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={`button chip ${className}`} onMouseDown={keepFocus} {...props} />;
}
