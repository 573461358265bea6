import { useState } from 'react';
import { useChecking } from '../../store/studio/checking.ts';
import { useProject } from '../../store/studio/project.ts';

/** As the source last had it when it could be played. */
export function useTitle(): string {
  const stored = useProject(({ title = '' }) => title);
  const checked = useChecking((state) => state.checked?.about?.title);
  const [last, setLast] = useState(checked);
  if (checked && checked !== last) setLast(checked);
  return checked || last || stored;
}
