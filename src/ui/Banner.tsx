import type { ReactNode } from 'react';
import { IconButton } from './Icon.tsx';

interface Props {
  children: ReactNode;
  action: string;
  urgent?: boolean;
  onAction(): void;
  onDismiss?(): void;
}

export function Banner({ children, action, urgent, onAction, onDismiss }: Props): ReactNode {
  return (
    <div className="banner" role={urgent ? 'alert' : 'status'}>
      <span>{children}</span>
      <button type="button" className="button" onClick={onAction}>
        {action}
      </button>
      {onDismiss && <IconButton icon="close" label="Not now" onClick={onDismiss} />}
    </div>
  );
}
