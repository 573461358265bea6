import { PACKED } from '../engine/library/protocol.ts';

export interface PackedGame {
  title: string;
  address: string;
  /** Hosts such as itch.io give all their games one origin, as Chromium does all files on disk, so each names its storage for itself. */
  storage: string;
  usesModel: boolean;
}

const tag = document.querySelector<HTMLMetaElement>(`meta[name="${PACKED}"]`);

/** Present if this page is one game's own, made by src/publishing/. */
export const PACKED_GAME: PackedGame | undefined = tag
  ? {
      title: tag.content,
      address: new URL(tag.dataset.address ?? '', document.baseURI).href,
      storage: tag.dataset.storage ?? '',
      usesModel: 'model' in tag.dataset,
    }
  : undefined;

export const STORAGE_NAME = PACKED_GAME?.storage ?? 'inglenook';

/** What closing a story leads to. */
export const HOME = PACKED_GAME ? 'Title page' : 'Library';
