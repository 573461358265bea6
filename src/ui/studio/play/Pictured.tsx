import { type ReactNode, useEffect, useState } from 'react';
import type { Picture, Run } from '../../../engine/display/protocol.ts';
import { studio } from '../../../store/studio/link.ts';
import { useSound } from '../../../store/studio/trying/sound-source.ts';
import { Runs } from '../../story/Runs.tsx';

/** A paragraph with pictures in it, which come from the studio's worker and not from the player's. */
export function Pictured({ runs }: { runs: readonly Run[] }): ReactNode {
  return (
    <p style={{ textAlign: runs[0]?.style?.align }}>
      {runs.map((run, index) =>
        run.style?.picture ? (
          // biome-ignore lint/suspicious/noArrayIndexKey: runs have no identity but their place
          <PictureView key={index} picture={run.style.picture} />
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: as above
          <Runs key={index} runs={[run]} />
        ),
      )}
    </p>
  );
}

function PictureView({ picture }: { picture: Picture }): ReactNode {
  const { number, width, aspect, alt = 'Picture' } = picture;
  const [address, setAddress] = useState<string>();
  const stamp = useSound(({ source }) =>
    Object.values(source?.files ?? {})
      .map(stampOf)
      .join(''),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a number may stand for another picture once files change
  useEffect(() => {
    let made: string | undefined;
    let isWanted = true;
    void studio()
      .picture(number)
      .catch(() => undefined)
      .then((file) => {
        if (!isWanted) return;
        made = file && URL.createObjectURL(new Blob([file.bytes as BlobPart], { type: file.type }));
        setAddress(made);
      });
    return () => {
      isWanted = false;
      if (made) URL.revokeObjectURL(made);
    };
  }, [number, width, aspect, alt, stamp]);
  return <img className="trying-picture" style={{ width, aspectRatio: aspect }} src={address} alt={alt} />;
}

const serials = new WeakMap<Uint8Array, number>();
let lastSerial = 0;

/** Tells one picture's bytes from another's without reading them. */
function stampOf(content: string | Uint8Array): string {
  if (typeof content === 'string') return '';
  if (!serials.has(content)) serials.set(content, ++lastSerial);
  return `${serials.get(content)} `;
}
