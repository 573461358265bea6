/** Reads stored progress back, making the best of any damage. Nothing here writes. */
import type { Storage } from '../library/storage.ts';
import { Problem } from '../problem.ts';
import { leadsTo, type Place, placeAt } from './place.ts';
import { Progress } from './progress.ts';
import {
  type NamedSave,
  type Origin,
  type ProgressRecord,
  type SavesRecord,
  unlessDamaged,
  unseal,
} from './records.ts';
import { Timeline } from './timeline.ts';

export interface Recovered {
  progress: Progress;
  /** Sentences that tell the player what was lost. */
  losses: string[];
}

export async function readProgress(storage: Storage): Promise<Recovered> {
  const record = await unlessDamaged(async () => unseal<ProgressRecord>(await storage.readProgress()));
  const timeline = new Timeline(storage, record?.nextMomentId ?? (await storage.lastMomentId()) + 1);
  const origin = record ? originOf(record) : (await unlessDamaged(() => timeline.moment(0)))?.origin;
  const intact = record && (await unlessDamaged(() => placeAt(timeline, record.position)));
  const place = intact ?? (await lastGoodPlace(timeline, record?.position.moment ?? timeline.nextId - 1));
  if (!origin || !place) throw new Problem('This playthrough is too damaged to resume. It has been left as it is.');

  const saves = await readSaves(storage);
  const tip = record && intact && (await leadsTo(timeline, place.moment, record.tip)) ? record.tip : place.moment.id;
  const { previous, revision, model, updatedAt, history = [] } = record ?? {};
  const losses = [];
  if (!intact) {
    losses.push(
      `Part of this playthrough is damaged. It resumes from its last good moment, turn ${place.moment.turn}.`,
    );
  }
  if (!saves) losses.push('The list of named saves is damaged, and could not be read.');
  const parts = {
    storage,
    origin,
    timeline,
    place,
    tip,
    previous,
    saves: saves ?? [],
    history,
    model,
    revision,
    updatedAt,
  };
  return { progress: new Progress(parts), losses };
}

export function originOf({ gameId, kind, title, source, setup, createdAt }: ProgressRecord): Origin {
  return { gameId, kind, title, source, setup, createdAt };
}

/** A damaged moment cannot name its parent, but ids follow the order of play. */
async function lastGoodPlace(timeline: Timeline, latest: number): Promise<Place | undefined> {
  for (let moment = latest; moment >= 0; moment--) {
    const place = await unlessDamaged(() => placeAt(timeline, { moment }));
    if (place) return place;
  }
  return undefined;
}

async function readSaves(storage: Storage): Promise<NamedSave[] | undefined> {
  const stored = await storage.readSaves();
  return stored === undefined ? [] : unlessDamaged(async () => unseal<SavesRecord>(stored).saves);
}
