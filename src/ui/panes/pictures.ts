/** Fetches a story's pictures from the engine, each once. */
import { useEffect, useState } from 'react';
import { ask } from '../../store/engine-link.ts';
import { usePlayer } from '../../store/player.ts';

let cache: { playthrough?: string; images: Map<number, Promise<HTMLImageElement | undefined>> } = { images: new Map() };

/** Undefined for a picture that has nothing to show, or that the browser cannot decode. */
export function loadPicture(number: number): Promise<HTMLImageElement | undefined> {
  const playthrough = usePlayer.getState().snapshot?.id;
  if (playthrough !== cache.playthrough) {
    for (const loading of cache.images.values()) void loading.then((image) => image && URL.revokeObjectURL(image.src));
    cache = { playthrough, images: new Map() };
  }
  const { images } = cache;
  const loading =
    images.get(number) ??
    decoded(number).catch(() => {
      images.delete(number);
      return undefined;
    });
  images.set(number, loading);
  return loading;
}

/** Undefined while it loads, and null if it cannot be shown. */
export function usePictureAddress(number: number): string | null | undefined {
  const [address, setAddress] = useState<string | null>();
  useEffect(() => {
    let wanted = true;
    void loadPicture(number).then((image) => wanted && setAddress(image?.src ?? null));
    return () => {
      wanted = false;
    };
  }, [number]);
  return address;
}

async function decoded(number: number): Promise<HTMLImageElement | undefined> {
  const file = await ask('picture', number);
  if (!file) return undefined;
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file.bytes as BlobPart], { type: file.type }));
  return image.decode().then(
    () => image,
    () => void URL.revokeObjectURL(image.src),
  );
}
