import { type ReactNode, useEffect, useState } from 'react';

export function PictureView({ path, bytes }: { path: string; bytes: Uint8Array }): ReactNode {
  const [url, setUrl] = useState<string>();
  const [size, setSize] = useState<string | false>('');
  useEffect(() => {
    const made = URL.createObjectURL(
      new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }),
    );
    setUrl(made);
    setSize('');
    return () => URL.revokeObjectURL(made);
  }, [bytes]);
  const weight = `${Math.ceil(bytes.length / 1024).toLocaleString('en')} KB`;
  return (
    <figure className="editor-picture">
      {size !== false && (
        <img
          src={url}
          alt={path}
          onLoad={({ currentTarget }) => setSize(`${currentTarget.naturalWidth} × ${currentTarget.naturalHeight}, `)}
          onError={() => setSize(false)}
        />
      )}
      <figcaption className="hint">
        {size === false ? `This file, of ${weight}, cannot be shown as a picture.` : size + weight}
      </figcaption>
    </figure>
  );
}
