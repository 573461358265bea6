import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Volume } from './volumes.ts';

/** A game with no cover gets a plain binding, in a colour of its title's own. */
export function Cover({ title, cover }: Pick<Volume, 'title' | 'cover'>): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (typeof cover !== 'object') return setUrl(cover);
    const made = URL.createObjectURL(new Blob([cover.bytes as BlobPart], { type: cover.type }));
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [cover]);
  if (url) return <img className="cover" src={url} alt="" onError={() => setUrl(undefined)} />;
  const hue = [...title].reduce((hash, letter) => (hash * 47 + letter.charCodeAt(0) * 29) % 360, 0);
  const [initial = ''] = title.replace(/^(the|an?) /i, '');
  return <span className="cover binding" data-initial={initial} style={{ '--hue': hue } as CSSProperties} />;
}
