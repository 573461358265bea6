import { type ReactNode, useEffect, useState } from 'react';
import type { BroughtFile } from '../../engine/library/protocol.ts';
import type { Source } from '../../engine/studio/protocol.ts';
import { useLibrary } from '../../store/library.ts';
import { PACKED_GAME } from '../../store/packed.ts';
import { inStudio } from './in-studio.ts';

/** For files that would not open. It shows only if they are a story that the studio can write. */
export function MendButton({ files }: { files: BroughtFile[] }): ReactNode {
  const [found, setFound] = useState<{ among: BroughtFile[]; source?: Source }>();
  useEffect(() => {
    if (PACKED_GAME) return;
    import('../../store/studio/stories.ts')
      .then(({ stories }) => stories.sourceAmong(files))
      // The dialog has said what is wrong with them.
      .then(
        (story) => setFound({ among: files, source: story?.source }),
        () => {},
      );
  }, [files]);
  const source = found?.among === files && found.source;
  if (!source) return null;
  const mend = (): void => {
    useLibrary.setState({ intake: undefined });
    inStudio(({ beginStory }) => beginStory({ type: 'source', source }));
  };
  return (
    <button type="button" className="button" onClick={mend}>
      Mend it in the studio
    </button>
  );
}
