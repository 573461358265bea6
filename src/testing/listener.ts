/** A tab that follows a story's sounds, and ends them as the page would. */
import { readGameFile } from '../engine/library/game-file.ts';
import type { Playthrough } from '../engine/playthrough/playthrough.ts';
import { replay } from '../engine/playthrough/replay.ts';
import { Tab } from './tab.ts';

export class ListeningTab extends Tab {
  get sounds() {
    return this.snapshot.view.sounds;
  }

  get numbers() {
    return this.sounds?.map(({ number }) => number);
  }

  /** Ends the sound with this number or, with none, the first fade. */
  finish(number?: number) {
    const ending = this.sounds?.find((sound) => sound.number === number) ?? this.snapshot.view.fades?.[0];
    return this.input({ type: 'finished', start: ending?.start ?? -1 });
  }

  bring(files: Record<string, Uint8Array>) {
    return this.ask(
      'takeIn',
      Object.entries(files).map(([path, bytes]) => ({ path, file: new Blob([bytes as BlobPart]) })),
    );
  }

  drop(path: string, bytes: Uint8Array) {
    return this.ask('joinResources', { path, file: new Blob([bytes as BlobPart]) });
  }

  reload() {
    return this.open(this.snapshot.id);
  }

  replayOn(bytes: Uint8Array) {
    return replayOn(bytes, this.engine.current.playthrough);
  }
}

/** Plays the branch again on this file. Gives each reply that differed, and the view that it came to. */
export async function replayOn(bytes: Uint8Array, { progress }: Playthrough) {
  const { timeline, current, origin } = progress;
  const game = await readGameFile(bytes).open(origin.setup);
  const branch = [...(await timeline.branchTo(current.moment)), ...(current.head ? [current.head] : [])];
  const differences = [];
  for await (const { difference } of replay(branch, game)) if (difference) differences.push(difference);
  return { differences, view: game.view() };
}
