/** Reads a backup into storage. It removes nothing, and damage costs only what it touches. */
import type { AnyMarksRecord, AnyProgressRecord } from '../../playthrough/format-1.ts';
import { NO_MARKS } from '../../playthrough/marks.ts';
import type { Moment } from '../../playthrough/records.ts';
import { Problem } from '../../problem.ts';
import { FILE_USES, type FileUse } from '../../protocol.ts';
import { type GameFiles, stamped } from '../../storage/game-files.ts';
import { isSound, unseal } from '../../storage/seal.ts';
import type { Storage } from '../../storage/storage.ts';
import { ifItIsGame } from '../digest.ts';
import { mergeFiles } from '../merge/files.ts';
import { Merge } from '../merge/merge.ts';
import { type GameCard, isWritten } from '../protocol.ts';
import { type BackedUpFile, type Entry, readBackup } from './format.ts';

/** Where one game's part of a backup goes. */
export interface GameDestination {
  files: GameFiles;
  /** If it wants only some of the game's files. */
  fileUses?: readonly FileUse[];
  /** When the game was last played there, which dates any files of format 1. */
  playedAt: number;
  /** Gives nothing to pass the playthrough over. */
  storageFor(id: string): Storage | undefined;
  /** Without it, they are passed over. */
  addAnnotations?(sealed: unknown): Promise<void>;
  merged?(id: string): Promise<void>;
  /** The backup had play or files that were not there. */
  changed?(): void;
}

export interface Destination {
  /** Gives nothing to pass the game over. It has no bytes if they were damaged. */
  addGame(card: GameCard, bytes: Uint8Array | undefined): Promise<GameDestination | undefined>;
  /** Merges a story that is written in the studio, and gives the paths that newly clash. Without it, they are passed over. */
  addStory?(card: GameCard, files: BackedUpFile[]): Promise<string[]>;
  /** Part of this game could not be stored. Unless this throws, the import goes on. */
  failed(card: GameCard, error: unknown): void;
  remark(sentence: string): void;
}

export interface Listed {
  id: string;
  gameId: string;
  title: string;
  turn: number;
  updatedAt: string;
}

export interface Contents {
  /** Last played first. */
  playthroughs: Listed[];
  /** The file is cut short or has been changed. */
  isBroken: boolean;
}

/** Reads the whole backup and stores nothing. Throws a `Problem` if it is newer, or nothing of it can be read. */
export async function listBackup(file: Blob): Promise<Contents> {
  const listed = new Map<string, Listed>();
  let [isBroken, hasGames] = [false, false];
  for await (const entry of readBackup(file)) {
    isBroken ||= entry.type === 'break';
    hasGames ||= entry.type === 'game';
    if (entry.type !== 'playthrough') continue;
    const record = unseal<AnyProgressRecord>(entry.progress);
    if (record) listed.set(entry.id, { ...record, id: entry.id });
  }
  if (isBroken && !hasGames) throw new Problem('This backup is cut short or corrupt, and none of it can be read.');
  return { playthroughs: [...listed.values()].sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)), isBroken };
}

export async function importBackup(file: Blob, contents: Contents, destination: Destination): Promise<void> {
  let game: GameImport | undefined;
  let isDamaged = contents.isBroken;
  for await (const entry of readBackup(file)) {
    if (entry.type === 'game') {
      await game?.finish();
      game = new GameImport(entry.card, contents, destination);
      await game.begin(entry.bytes);
      if (!(await game.addAnnotations(entry.annotations))) isDamaged = true;
    } else if (entry.type === 'unreadable' || entry.type === 'break') {
      isDamaged = true;
      // It may have begun another playthrough, whose moments must not be taken for this one's.
      await game?.finishPlaythrough();
    } else if (!(await game?.add(entry))) isDamaged = true;
  }
  await game?.finish();
  if (isDamaged) destination.remark('This backup is cut short or damaged. Only what could be read of it was added.');
}

class GameImport {
  readonly #card: GameCard;
  readonly #contents: Contents;
  readonly #destination: Destination;
  readonly #files: BackedUpFile[] = [];
  #place?: GameDestination;
  #playthrough?: { id: string; merge: Merge };

  constructor(card: GameCard, contents: Contents, destination: Destination) {
    this.#card = card;
    this.#contents = contents;
    this.#destination = destination;
  }

  async begin(bytes: Uint8Array | undefined): Promise<void> {
    if (isWritten(this.#card)) return;
    const sound = await ifItIsGame(this.#card.id, bytes);
    await this.#attempt(async () => {
      this.#place = await this.#destination.addGame(this.#card, sound);
    });
    if (this.#place && !sound) this.#remark('The backup lacks the game’s own file. If it will not open, add that too.');
  }

  /** Tells whether they were sound. */
  async addAnnotations(sealed: unknown): Promise<boolean> {
    if (isSound(sealed)) await this.#attempt(async () => this.#place?.addAnnotations?.(sealed));
    return sealed === undefined || isSound(sealed);
  }

  /** Tells whether the entry was sound. */
  async add(entry: Exclude<Entry, { type: 'game' }>): Promise<boolean> {
    switch (entry.type) {
      case 'playthrough': {
        await this.finishPlaythrough();
        const [record, marks] = [unseal<AnyProgressRecord>(entry.progress), unseal<AnyMarksRecord>(entry.saves)];
        if (record?.gameId !== this.#card.id) return false;
        await this.#attempt(async () => {
          const storage = this.#place?.storageFor(entry.id);
          this.#playthrough = storage && { id: entry.id, merge: await Merge.into(storage, record, marks ?? NO_MARKS) };
        });
        return marks !== undefined;
      }
      case 'moment': {
        const moment = unseal<Moment>(entry.moment);
        if (moment) await this.#attempt(async () => this.#playthrough?.merge.addMoment(moment));
        return moment !== undefined;
      }
      case 'story-file': {
        const file = unseal<BackedUpFile>(entry.file);
        if (file) this.#files.push(file);
        return file !== undefined;
      }
      case 'file': {
        // Only the whole backup's checksum vouches for it.
        if (this.#contents.isBroken) return false;
        const { use, name, bytes } = entry;
        const played = this.#contents.playthroughs.find(({ gameId }) => gameId === this.#card.id);
        if (use === 'kept') await this.#attempt(async () => this.#playthrough?.merge.addKeptFile(name, bytes));
        else this.#files.push({ use, ...stamped(use, name, { bytes }, Date.parse(played?.updatedAt ?? '')) });
        return true;
      }
    }
  }

  async finishPlaythrough(): Promise<void> {
    const playthrough = this.#playthrough;
    this.#playthrough = undefined;
    if (!playthrough) return;
    await this.#attempt(async () => {
      for (const clash of await playthrough.merge.finish()) this.#remark(clash);
      if (playthrough.merge.hasChanged) this.#place?.changed?.();
      await this.#place?.merged?.(playthrough.id);
    });
  }

  async finish(): Promise<void> {
    await this.finishPlaythrough();
    if (isWritten(this.#card)) {
      return this.#attempt(async () => {
        for (const path of (await this.#destination.addStory?.(this.#card, this.#files)) ?? [])
          this.#remark(`“${path}” was changed in two places. Both are kept: choose Edit to settle it.`);
      });
    }
    const place = this.#place;
    for (const use of place?.fileUses ?? FILE_USES) {
      const theirs = this.#files.filter((file) => file.use === use).map(({ use: _use, ...file }) => file);
      if (!place || theirs.length === 0) continue;
      await this.#attempt(async () => {
        const { hasChanged, clashing } = await mergeFiles(place.files.store, use, theirs, place.playedAt);
        if (hasChanged) place.changed?.();
        // The playthroughs that made clashing edits have told of them, and the last two are settled as they are read.
        for (const label of ['edits', 'uncovered', 'unplayable'].includes(use) ? [] : clashing) {
          this.#remark(`Two of its files had one name. The earlier is kept as “${label}”.`);
        }
      });
    }
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    await work().catch((error: unknown) => {
      this.#playthrough = undefined;
      this.#destination.failed(this.#card, error);
    });
  }

  #remark(sentence: string): void {
    this.#destination.remark(`${this.#card.title}: ${sentence}`);
  }
}
