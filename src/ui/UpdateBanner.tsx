import type { ReactNode } from 'react';
import { useUpdate } from '../store/updates.ts';
import { Banner } from './Banner.tsx';

export function UpdateBanner(): ReactNode {
  const update = useUpdate((state) => state.update);
  if (!update) return null;
  return (
    <Banner action="Update" onAction={update} onDismiss={() => useUpdate.setState({ update: undefined })}>
      A new version of Inglenook is ready.
    </Banner>
  );
}
