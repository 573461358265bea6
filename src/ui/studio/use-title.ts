import { useState } from 'react';
import { useChecking } from '../../store/studio/checking.ts';
import { useProject } from '../../store/studio/project.ts';

/** As the source last had it when that could be made out. */
export function useTitle(): string {
  const stored = useProject(({ title = '' }) => title);
  const checked = useChecking(({ checked }) => checked?.about?.title ?? checked?.workingTitle);
  const [last, setLast] = useState(checked);
  if (checked && checked !== last) setLast(checked);
  return checked || last || stored;
}
