import { type ReactNode, useEffect, useState } from 'react';
import { extensionOf, PICTURE_TYPES } from '../../engine/library/papers/protocol.ts';

interface Props {
  name: string;
  bytes: Uint8Array;
  description?: string;
}

/** By a `data:` address. A blob's has the page's origin, with which an SVG would run if it were opened in a tab. */
export function Picture({ name, bytes, description = name }: Props): ReactNode {
  const [address, setAddress] = useState<string>();
  const [isDamaged, setDamaged] = useState(false);
  useEffect(() => {
    const reader = new FileReader();
    reader.onload = () => setAddress(String(reader.result));
    reader.readAsDataURL(new Blob([bytes as BlobPart], { type: PICTURE_TYPES[extensionOf(name)] }));
    return () => reader.abort();
  }, [name, bytes]);
  if (isDamaged)
    return <span className="hint">This picture is damaged, or of a kind that this browser cannot show.</span>;
  return address && <img src={address} alt={description} onError={() => setDamaged(true)} />;
}
