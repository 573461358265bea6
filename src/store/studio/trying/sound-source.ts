/** The last source that could be played, which stays in play while the author's has a mistake. */
import { create } from 'zustand';
import type { Checked, Source } from '../../../engine/studio/protocol.ts';
import { studio } from '../link.ts';
import { recall, remember } from '../project.ts';

const KEY = 'sound source';

export interface SoundState {
  source?: Source;
  /** The source that was last checked has a mistake. */
  isBehind: boolean;
}

export const useSound = create<SoundState>()(() => ({ isBehind: false }));

/** It is stored only for as long as it differs from the source, and without the pictures, which that still has. */
export function noteChecked({ about, of }: Checked & { of: Source }): void {
  const { source, isBehind } = useSound.getState();
  if (about) {
    if (isBehind || !source) remember(KEY, undefined);
    useSound.setState({ source: of, isBehind: false });
  } else if (!isBehind) {
    if (source) remember(KEY, { ...source, files: filesOf(source, true) });
    const stored = source ? undefined : recall<Source>(KEY);
    const recalled = stored?.files && { ...stored, files: { ...filesOf(of, false), ...stored.files } };
    useSound.setState({ source: source ?? recalled, isBehind: true });
  }
}

/** Asks until the answer is not overtaken by an edit. Gives nothing if no source has ever been sound. */
export async function askOfSound<Answer>(ask: () => Promise<Answer | undefined>): Promise<Answer | undefined> {
  for (;;) {
    const answer = await ask();
    const { source } = useSound.getState();
    if (answer !== undefined || !source || !(await studio().fallBackOn(source))) return answer;
  }
}

export function isTest(path: string): boolean {
  return /^tests\/[^/]+\.txt$/i.test(path);
}

/** Tests are no part of what is played. */
export function playAlike(one: Source, other: Source): boolean {
  const paths = Object.keys({ ...one.files, ...other.files });
  return one.main === other.main && paths.every((path) => isTest(path) || one.files[path] === other.files[path]);
}

function filesOf({ files }: Source, areText: boolean): Source['files'] {
  return Object.fromEntries(
    Object.entries(files).filter(([path, content]) => (typeof content === 'string') === areText && !isTest(path)),
  );
}
